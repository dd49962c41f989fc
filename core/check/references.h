#pragma once

#include <map>
#include <tuple>

#include "check/contents.h"

namespace ks {

/// Works out on the host what outputs should hold, and remembers it, since the cases of a sweep share it.
class References {
 public:
  /// For an output whose reference is not a kernel. `job` and `source` must outlive the array.
  HostArray expected(const Job& job, const BufferPlan& output, Inputs inputs, const Source& source);

  /// Works the job's quick products out now, for a caller with time on its hands.
  void foresee(const Job& job, const Source& source);

 private:
  /// All that a buffer's first contents depend on: its pattern, type and file.
  using Operand = std::tuple<PatternWords, ElementType, std::string>;
  static Operand operand_of(const BufferPlan& buffer, Inputs inputs, const Source& source);

  HostArray product(const Job& job, const BufferPlan& output, Inputs inputs, const Source& source);
  HostArray formula(const Job& job, const BufferPlan& output, Inputs inputs, const Source& source);
  void make_room(std::uint64_t elements);

  /// By the shape, A, B and the output.
  std::map<std::pair<MatmulReference, std::array<Operand, 3>>, HostArray> products_;

  /// All that a formula's values depend on.
  struct FormulaKey {
    std::string formula;
    std::uint64_t count = 0;
    std::map<std::string, std::uint64_t> constants;  ///< As bits, which order even where the numbers do not.
    std::map<std::string, std::pair<std::uint64_t, Operand>> buffers;  ///< Those it names, with their lengths.

    auto operator<=>(const FormulaKey&) const = default;
  };
  std::map<FormulaKey, HostArray> formulas_;
  std::uint64_t elements_ = 0;
};

}  // namespace ks
