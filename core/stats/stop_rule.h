#pragma once

#include <cstdint>

#include "model/run.h"

namespace ks {

/// The rounds that a case gets unless the cap on wall time, or a smaller number of trials, comes first.
inline constexpr std::uint32_t usual_rounds = 8;

/// The most that are spent on a precision that is out of reach.
inline constexpr std::uint32_t patient_rounds = 3 * usual_rounds;

/// The most that are worth a wait.
inline constexpr std::uint32_t awaited_rounds = 4 * usual_rounds;

enum class Sampling {
  go_on,
  precise,       ///< The median's interval is within the precision asked for, or the timer's tick.
  at_its_limit,  ///< It is not, and no number of rounds would make it.
  out_of_time,
  out_of_patience,  ///< It is not, and someone is waiting.
  trials_taken,
};

/// Decides on the precision of the estimate, never on the samples' spread, which more samples do not shrink.
/// A result that is `awaited` gets `awaited_rounds`, unless the options ask for more precision or time than is usual.
Sampling stop_rule(const Summary& so_far, Seconds spent, const MeasureOptions& options, bool awaited = false);

}  // namespace ks
