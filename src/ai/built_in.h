// The weights, books and endgame tables that are part of the program.
#pragma once

#include "ai/search/search.h"

namespace lele {

// The four-piece tables alone, for work that must be the same on every machine.
const Endgames& built_in_endgames();
// Those and any larger ones that `lele endgames` or an administrator has built, as far as they
// leave room for a search.
Endgames find_endgames(std::size_t spare_bytes = 32 << 20);
// What that found when this was first called, or when build_host_tables last completed them.
const Endgames& host_endgames();
// Builds the WDL tables in the user's cache, as build_result_tables does.
Failure build_host_tables(const std::function<bool(double)>& keep_going);

std::string_view built_in_weights(const Rules& rules);
std::string_view built_in_forecasts();
// Null if the game has no book of proofs.
const Book* built_in_book(const Rules& rules);
const OpeningBook& built_in_openings(const Rules& rules);

// All that Master knows on this machine.
Knowledge master_knowledge(const Rules& rules);

// Why a shared folder of tables cannot be read by this user, if there is such a folder.
Failure check_shared_tables();

}  // namespace lele
