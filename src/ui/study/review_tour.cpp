#include "ui/study/review_tour.h"

#include <algorithm>

#include "ai/coach/review_notes.h"
#include "ui/store/save_format.h"

namespace lele {

ReviewTour::ReviewTour(const Review& review, const Game& whole, const Record& record,
                       bool shows_all)
    : review_(review),
      whole_(whole),
      first_colour_(colours_in(record).first),
      own_side_(players_side_in(record)),
      is_own_(own_side_ && !shows_all) {
  if (own_side_ && !shows_all) {
    mistakes_ =
        most_instructive(review, whole, *own_side_, level_in(record).value_or(Level::Medium));
    return;
  }
  for (const Mistake& mistake : review.mistakes) mistakes_.push_back(&mistake);
}

std::optional<Side> ReviewTour::pupil() const {
  if (own_side_ || !review_.turning_point) return own_side_;
  return whole_.positions()[*review_.turning_point].turn;
}

std::optional<Topic> ReviewTour::topic() const {
  const auto side = pupil();
  return side ? topic_to_practise(review_, whole_, *side) : std::nullopt;
}

std::string ReviewTour::summary(const Wording& wording) const {
  std::string text = turning_words(review_, whole_, wording);
  if (review_.percent_done < 100)
    return std::string(trimmed(text + " The coach is looking for more."));
  for (const Side side : kSides) {
    if (own_side_ != other(side)) text += ' ' + count_words(review_, whole_, side, wording);
  }
  if (const auto advice = topic(); advice && own_side_) text += ' ' + advice_words(*advice);
  return std::string(trimmed(text));
}

std::string ReviewTour::heading(const Mistake& mistake, const Wording& wording) const {
  return (is_own_ ? "Your mistake " : "Mistake ") +
         std::to_string(std::ranges::find(mistakes_, &mistake) - mistakes_.begin() + 1) + " of " +
         std::to_string(mistakes_.size()) + ": " +
         wording.sides[whole_.positions()[mistake.ply].turn].inside() + " played " +
         wording(mistake.played()) + ", at " + move_number_words(whole_, mistake.ply) + '.';
}

}  // namespace lele
