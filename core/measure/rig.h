#pragma once

#include <functional>
#include <map>
#include <memory>
#include <tuple>

#include "check/contents.h"
#include "device/device.h"
#include "measure/programs.h"
#include "measure/support.h"

namespace ks {

/// An open device with what every case needs of it: loaded kernels, the support kernels, and a way to empty its cache.
class Rig {
 public:
  /// `announce` is told before each wait for kernels, and again when the host goes on to work of its own.
  Rig(std::unique_ptr<Device> device, DeviceInfo info, const Programs& programs, std::function<void(Phase)> announce);

  [[nodiscard]] Device& device() const { return *device_; }
  [[nodiscard]] const DeviceInfo& info() const { return info_; }
  [[nodiscard]] const Target& target() const { return info_.target; }
  [[nodiscard]] const Programs& programs() const { return programs_; }

  /// Loads these jobs' kernels on all cores, where the device gains by that. One that fails is left to launch(), so
  /// that the failure is its own case's.
  void load_ahead(std::span<const Job> jobs);

  /// Loads the step's kernel if it is not loaded yet.
  Launch launch(const std::string& source, const Step& step, std::vector<BufferView> buffers);
  Launch launch(SupportKernel kernel, std::uint64_t items, std::vector<BufferView> buffers,
                const std::vector<std::uint32_t>& numbers);

  /// The words of `piece` from `begin` to `end` hold the pattern from its word `first` on, and the others are guard.
  struct Stretch {
    BufferView piece;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint64_t first = 0;
  };
  Launch writing(const Stretch& stretch, const PatternWords& pattern) { return pattern_launch(stretch, pattern, 0); }

  /// For each stretch, the first word of its piece that is not as writing() leaves it. One wait serves them all.
  std::vector<std::optional<std::uint32_t>> first_differences(std::span<const std::pair<Stretch, PatternWords>> wanted);

  /// Runs the sequence once and returns the time of its body.
  Nanoseconds run(const Sequence& sequence);
  void run(std::vector<Launch> launches);

  std::vector<Nanoseconds> time(Recording& recording, std::uint32_t samples);

  /// The same, but the device is idle before it is handed each sample.
  std::vector<Nanoseconds> time_singly(Recording& recording, std::uint32_t samples);

  /// Launches that empty the last-level cache by reading. Writing would leave dirty lines, whose write-back the next
  /// kernel would pay for.
  const std::vector<Launch>& flush();

  /// Words that support kernels answer in; the first is never read.
  BufferView report();
  static constexpr std::uint32_t report_words = 1 << 16;

  /// Unloads every kernel if there are more than `keep`. No launch may be held.
  void trim_kernels(std::size_t keep);

  /// No support kernel is given more of a buffer than this, which every target can bind.
  static constexpr std::uint64_t piece_bytes = 128 << 20;

 private:
  /// The program, the library and the entry point.
  using KernelName = std::tuple<SourceProgram, std::string, std::string>;

  /// Writes the stretch if `slot` is 0; else lowers that word of report() to the first of the piece's that differs.
  Launch pattern_launch(const Stretch& stretch, const PatternWords& pattern, std::uint32_t slot);

  std::unique_ptr<Device> device_;
  DeviceInfo info_;
  const Programs& programs_;
  std::function<void(Phase)> announce_;
  std::map<KernelName, std::unique_ptr<Kernel>> kernels_;
  std::unique_ptr<Buffer> report_;
  std::unique_ptr<Buffer> flushed_;
  std::vector<Launch> flush_;
};

}  // namespace ks
