#pragma once

#include "ui/app/app.h"

namespace lele {

// Asks whether to open the position or the games that the text holds. It fails if there are none.
Failure offer_pasted(App& app, const std::string& text);

}  // namespace lele
