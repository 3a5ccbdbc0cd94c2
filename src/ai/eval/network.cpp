// The networks are compiled here alone, with the search's optimisation. If other files had copies,
// the linker might keep a slow one.
#include "ai/eval/network.h"

#include "ai/eval/checkers_eval.h"
#include "ai/eval/konane_eval.h"

namespace lele {

template class Network<CheckersEval>;
template class Network<KonaneEval>;

}  // namespace lele
