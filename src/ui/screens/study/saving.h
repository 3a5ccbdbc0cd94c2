// The boxes that save a studied game, into its own file or into a new one.
#pragma once

#include "ui/app/app.h"
#include "ui/study/study.h"

namespace lele {

// `say` hears how it went. The study must outlive the boxes.
void ask_to_save(App& app, const Study& study, const std::function<void(std::string)>& say);

}  // namespace lele
