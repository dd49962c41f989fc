#include "check/references.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "check/matmul.h"
#include "check/npy.h"
#include "model/parallel.h"
#include "workload/formula.h"

namespace ks {
namespace {

constexpr std::uint64_t elements_kept = 1 << 25;

/// Single elements of an array that is quick only in stretches.
class ElementCache {
 public:
  ElementCache(HostArray array, std::uint64_t count) : array_(std::move(array)), count_(count) {}

  double at(std::uint64_t index) {
    if (lines_.empty()) lines_.resize(line_count);
    const std::uint64_t first = index - index % line_size;
    Line& line = lines_[index / line_size % line_count];
    if (line.first != first) array_(first, std::span(line.values).first(std::min(line_size, count_ - first)));
    line.first = first;
    return line.values[index - first];
  }

 private:
  static constexpr std::uint64_t line_size = 64;
  static constexpr std::uint64_t line_count = 251;  // Prime, so that a walk down a column does not keep to one line.
  struct Line {
    std::uint64_t first = ~std::uint64_t{0};
    std::array<double, line_size> values{};
  };

  HostArray array_;
  std::uint64_t count_;
  std::vector<Line> lines_;
};

HostArray formula_array(const FormulaReference& reference, const Job& job, Inputs inputs, const Source& source) {
  return [&reference, &job, inputs, &source](std::uint64_t first, std::span<double> out) {
    std::vector<ElementCache> starts;
    starts.reserve(job.buffers.size());
    for (const BufferPlan& buffer : job.buffers)
      starts.emplace_back(contents(buffer, fill_of(buffer, inputs), source), buffer.count);
    Formula formula(reference, job.buffers,
                    [&](std::uint32_t buffer, std::uint64_t index) { return starts[buffer].at(index); });
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = formula(first + i);
  };
}

/// Works all `count` elements out now, on every core.
HostArray in_memory(const HostArray& array, std::uint64_t count) {
  constexpr std::uint64_t part = 1 << 14;
  const auto values = std::make_shared<std::vector<double>>(count);
  parallel_for((count + part - 1) / part, [&](std::uint64_t i) {
    array(i * part, std::span(*values).subspan(i * part, std::min(part, count - i * part)));
  });
  return [values](std::uint64_t first, std::span<double> out) {
    std::ranges::copy(std::span(*values).subspan(first, out.size()), out.begin());
  };
}

}  // namespace

HostArray References::expected(const Job& job, const BufferPlan& output, Inputs inputs, const Source& source) {
  const auto& reference = output.expectation->reference;
  if (std::holds_alternative<FormulaReference>(reference)) return formula(job, output, inputs, source);
  if (const auto* file = std::get_if<FileReference>(&reference)) return npy_elements(source, file->file, output);
  return product(job, output, inputs, source);
}

void References::foresee(const Job& job, const Source& source) {
  for (const BufferPlan& output : job.buffers) {
    const auto* shape = output.expectation ? std::get_if<MatmulReference>(&output.expectation->reference) : nullptr;
    const auto from_file = [](const BufferPlan& buffer) {
      return fill_of(buffer, Inputs::checked).kind == FillKind::file;
    };
    // A file may be refused, and that has to happen while its own case is being checked.
    if (shape != nullptr && is_small(*shape) && std::ranges::none_of(job.buffers, from_file))
      product(job, output, Inputs::checked, source);
  }
}

References::Operand References::operand_of(const BufferPlan& buffer, Inputs inputs, const Source& source) {
  const Fill& fill = fill_of(buffer, inputs);
  return {pattern_of(buffer, fill), buffer.type, fill.file.empty() ? "" : source.hash + fill.file};
}

void References::make_room(std::uint64_t elements) {
  if (elements_ > elements_kept) *this = {};
  elements_ += elements;
}

HostArray References::formula(const Job& job, const BufferPlan& output, Inputs inputs, const Source& source) {
  const auto& reference = std::get<FormulaReference>(output.expectation->reference);
  HostArray array = formula_array(reference, job, inputs, source);
  if (output.count > elements_kept / 2) return array;

  FormulaKey key{reference.formula, output.count};
  for (const auto& [name, value] : reference.constants) key.constants[name] = std::bit_cast<std::uint64_t>(value);
  const std::vector<std::string_view> names = identifiers(reference.formula);
  for (const BufferPlan& buffer : job.buffers) {
    if (std::ranges::count(names, buffer.name) > 0)
      key.buffers[buffer.name] = {buffer.count, operand_of(buffer, inputs, source)};
  }
  if (const auto found = formulas_.find(key); found != formulas_.end()) return found->second;

  make_room(output.count);
  return formulas_.emplace(key, in_memory(array, output.count)).first->second;
}

HostArray References::product(const Job& job, const BufferPlan& output, Inputs inputs, const Source& source) {
  const auto& shape = std::get<MatmulReference>(output.expectation->reference);
  const BufferPlan& a = job.buffers.at(shape.a);
  const BufferPlan& b = job.buffers.at(shape.b);
  const auto operand = [&](const BufferPlan& buffer) { return operand_of(buffer, inputs, source); };
  const std::pair key{shape, std::array{operand(a), operand(b), shape.accumulate ? operand(output) : Operand()}};
  if (const auto found = products_.find(key); found != products_.end()) return found->second;

  make_room(output.count);
  const auto start = [&](const BufferPlan& buffer) { return contents(buffer, fill_of(buffer, inputs), source); };
  return products_.emplace(key, matmul_product(shape, start(a), start(b), start(output))).first->second;
}

}  // namespace ks
