// SPDX-License-Identifier: MIT
#include "views/jacks/effects.h"

#include <algorithm>

namespace parlour::jacks {

void Effects::advance(Seconds elapsed)
{
    for (std::optional<Timer>& timer : m_timers) {
        if (!timer)
            continue;
        timer->elapsed += elapsed;
        if (timer->elapsed >= timer->length)
            timer.reset();
    }
}

bool Effects::isPlaying() const
{
    return std::ranges::any_of(m_timers, [](const auto& timer) { return timer.has_value(); });
}

std::optional<double> Effects::progress(Effect effect) const
{
    const std::optional<Timer>& timer = m_timers[std::size_t(effect)];
    return timer ? std::optional(timer->elapsed / timer->length) : std::nullopt;
}

} // namespace parlour::jacks
