// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

namespace parlour::jacks {

enum class Effect : std::uint8_t { Tumble, Pop, Landing, Ghost };

/// The flourishes that are playing. They change only the picture.
class Effects
{
public:
    using Seconds = std::chrono::duration<double>;

    void start(Effect effect, Seconds length) { m_timers[std::size_t(effect)] = Timer{length}; }
    void advance(Seconds elapsed);

    bool isPlaying() const;
    /// From 0 to 1, or none if it is not playing.
    std::optional<double> progress(Effect effect) const;

private:
    struct Timer {
        Seconds length;
        Seconds elapsed{0};
    };

    std::array<std::optional<Timer>, std::size_t(Effect::Ghost) + 1> m_timers;
};

} // namespace parlour::jacks
