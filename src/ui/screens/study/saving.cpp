#include "ui/screens/study/saving.h"

#include "ui/screens/exporting.h"
#include "ui/widgets/dialogs.h"

namespace lele {
namespace {

// It is copied into each box and job, since they outlast the call that opens them.
struct Saving {
  App& app;
  Collection& collection;
  std::size_t index;
  std::function<void(std::string)> say;

  const StoredGame& stored() const { return collection.games()[index]; }

  // `place` is the game's among those of `text`.
  void save_as(std::string text, std::size_t place) const {
    ask_to_export(app, std::move(text), [*this, place](GameFile file, std::size_t first) {
      say((first == 0 ? "Saved as " : "Added to ") + file.path.string());
      collection.adopt_file(index, std::move(file), first + place);
    });
  }

  void save_in_place() const {
    const std::shared_ptr<GameFile> file = stored().file;
    run_slow_job(app, file->bytes.size(), "Saving into " + file->name() + "…",
                 [*this, file](const std::atomic<bool>& stop) -> std::function<void()> {
                   const auto written =
                       std::make_shared<Result<WrittenFile>>(collection.write(index, stop));
                   if (!*written && stop) return nullptr;
                   return [*this, file, written] {
                     if (!*written) return offer_copy(written->error());
                     collection.finish_save(index, std::move(**written));
                     say("Saved into " + file->name() + '.');
                   };
                 });
  }

  void offer_copy(const Error& why) const {
    const std::string refusal = "Not saved: " + why.message + '.';
    say(refusal);
    if (!app.profile().allowances().may_open_files) return;
    offer(app, "Save", refusal + " Your changes are kept.",
          {action_item("Save a UTF-8 copy of the file", 'y', [*this] { save_copy(); }),
           {.label = "Not now"}});
  }

  void save_copy() const {
    run_slow_job(app, stored().file->bytes.size(), "Making a copy…",
                 [*this](const std::atomic<bool>& stop) -> std::function<void()> {
                   Result<std::string> text = collection.utf8_copy(index, stop);
                   if (stop) return nullptr;
                   return [*this, text = std::move(text)] {
                     text ? save_as(*text, stored().index)
                          : tell(app, sentence(text.error().message));
                   };
                 });
  }
};

}  // namespace

void ask_to_save(App& app, const Study& study, const std::function<void(std::string)>& say) {
  const Saving saving{app, study.collection(), study.index(), say};
  const auto save_as = [saving, text = study.editor().text()] { saving.save_as(text, 0); };
  const std::shared_ptr<GameFile>& file = saving.stored().file;
  if (!file) return save_as();

  const bool has_changed = file->has_changed();
  MenuItems items{
      action_item(has_changed ? "Save into it as it is now" : "Save into " + file->name(),
                  has_changed ? 'y' : 's', [saving] { saving.save_in_place(); })};
  if (app.profile().allowances().may_open_files)
    items.push_back({.label = "Save as a new file, or add to one", .act = save_as});
  std::string warning =
      study.record().fault ? "The moves from the fault on will be kept only as a comment." : "";
  if (has_changed) {
    items.insert(items.begin(), {.label = "Leave it alone"});
    warning.insert(0, file->name() + " has changed since it was opened. Your changes are kept. ");
  }
  offer(app, "Save", warning, std::move(items));
}

}  // namespace lele
