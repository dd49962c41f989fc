#include "stats/stop_rule.h"

#include <cmath>

#include "stats/summary.h"

namespace ks {

Sampling stop_rule(const Summary& so_far, Seconds spent, const MeasureOptions& options, bool awaited) {
  if (options.trials != 0) return so_far.samples >= options.trials ? Sampling::trials_taken : Sampling::go_on;

  constexpr std::uint32_t fewest_rounds = 3;  // Two give an interval too wide to be of use.
  const bool late = spent >= options.max_time;
  if (so_far.rounds < (late ? fewest_rounds : usual_rounds)) return Sampling::go_on;

  const double wanted = std::log1p(options.precision);
  const double sampling = half_width(sampling_uncertainty(so_far));
  const double fixed = half_width(fixed_uncertainty(so_far));
  const double tick = so_far.tick / so_far.median;
  if (half_width(uncertainty(so_far)) <= wanted || (tick > wanted / 2 && tick > fixed / 2 && sampling <= tick)) {
    return Sampling::precise;
  }
  // Where the precision is out of reach, a noisy host must not use up the whole cap chasing it.
  const bool out_of_reach = fixed > 0.9 * wanted;
  if (out_of_reach && (sampling <= 0.75 * fixed || so_far.rounds >= patient_rounds)) return Sampling::at_its_limit;
  if (late) return Sampling::out_of_time;

  constexpr MeasureOptions usual;
  const bool asked_for_more = options.precision < usual.precision || options.max_time > usual.max_time;
  return awaited && !asked_for_more && so_far.rounds >= awaited_rounds ? Sampling::out_of_patience : Sampling::go_on;
}

}  // namespace ks
