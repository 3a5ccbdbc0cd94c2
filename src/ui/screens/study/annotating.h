// The boxes that write a comment, set a mark and edit the tags.
#pragma once

#include "engine/pdn/record_editor.h"
#include "ui/app/app.h"

namespace lele {

// Makes a change to a game, and sees that it is kept.
using Annotate = std::function<Failure(const std::function<Failure(RecordEditor&)>& change)>;

// `subject` is the move just made, or the start.
void ask_for_comment(App& app, const std::string& subject, const std::string& comment,
                     const Annotate& annotate);
void show_comment(App& app, const std::string& comment);
void ask_for_mark(App& app, const std::string& subject, const Annotate& annotate);
// The record must outlive the box.
// The two names and the result, one after another.
void ask_for_heading(App& app, const Record& record, const Annotate& annotate,
                     const std::function<void()>& then);
void edit_tags(App& app, const Record& record, const Annotate& annotate);

}  // namespace lele
