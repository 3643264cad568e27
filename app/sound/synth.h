// SPDX-License-Identifier: MIT
#pragma once

#include "app/sound/note.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace parlour {

using Sample = std::int16_t;
using Samples = std::vector<Sample>; ///< one channel, at SampleRate

inline constexpr int SampleRate = 48'000;

constexpr std::size_t samplesIn(std::chrono::milliseconds length)
{
    return static_cast<std::size_t>(length.count()) * SampleRate / 1000;
}

/// Turns notes into sound, at a gain from 0 to 1. Each note starts and ends at zero.
/// Each `take` has its own noise, and varies the noisy voices a little in pitch and strength.
Samples synthesise(const Tune& tune, double gain, unsigned take = 0);

/// The sound that is still to be heard. It joins one sound to the next without a click.
class Track
{
public:
    /// Fades out what is sounding, within a few milliseconds, and drops what has not begun.
    void interrupt();
    void append(const Samples& samples);

    /// Moves the next samples to `out`, padding it with silence.
    void take(std::span<Sample> out);
    std::size_t size() const { return m_samples.size(); }

private:
    std::deque<Sample> m_samples;
    /// Where the wave is known to be at rest, if anywhere, so that a cut there needs no fade.
    std::optional<std::size_t> m_cleanCut = 0;
};

} // namespace parlour
