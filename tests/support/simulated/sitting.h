// SPDX-License-Identifier: MIT
#pragma once

#include "tests/support/manual_clock.h"
#include "tests/support/simulated/key_player.h"
#include "tests/support/simulated/mouse_player.h"

namespace parlour::jacks::simulated {

enum class Device : std::uint8_t { Keys, Sweep, Clicks };

inline constexpr std::array Devices = {Device::Keys, Device::Sweep, Device::Clicks};

inline const char* nameOf(Device device)
{
    return std::array{"Keys", "Sweep", "Clicks"}[std::size_t(device)];
}

/// A simulated player at a game, with a session and a flight but no window.
class Sitting
{
public:
    Sitting(Device device, int deal, const Setup& setup)
        : m_device(device), m_random(std::uint64_t(deal) * Devices.size() + std::size_t(device)),
          m_session(
              gameKind().load(setup.appliedTo({.game = "jacks", .deal = DealNumber::from(deal)})),
              Mode::Play, {m_clock, m_preferences, m_ledger})
    {
        m_session.start();
    }

    const JacksGame& game() const { return m_session.game().as<JacksGame>(); }
    const State& state() const { return game().state(); }
    /// How long the game has taken, with a second between a landing and the next throw.
    double seconds() const { return double(m_ticks) / TicksPerSecond; }

    /// Throws if need be, and plays one bounce. Returns whether the ball was caught.
    bool playBounce(bool isLow = false)
    {
        if (state().phase == Phase::Ready)
            m_session.play(state().plainMove());
        const std::unique_ptr<Player> player = createPlayer();
        bool hasBounced = false;
        for (Tick tick = 0; !hasBounced || state().phase == Phase::InFlight; ++tick, ++m_ticks) {
            if (player->act(tick))
                m_session.play(isLow ? Move::lowBounce() : state().plainMove());
            m_flight.advance(FrameTimer::Seconds(1.0 / TicksPerSecond));
            hasBounced |= state().phase == Phase::InFlight;
        }
        m_flight.forgetInput();
        m_ticks += TicksPerSecond;
        return !state().isMissed();
    }

    void playToTheEnd()
    {
        while (!game().isOver())
            playBounce();
    }

private:
    std::unique_ptr<Player> createPlayer()
    {
        if (m_device == Device::Keys)
            return std::make_unique<KeyPlayer>(m_flight, game(), m_random);
        return std::make_unique<MousePlayer>(
            m_flight, game(), m_random,
            m_device == Device::Sweep ? MousePlayer::Style::Sweep : MousePlayer::Style::Clicks);
    }

    Device m_device;
    Random m_random;
    test::ManualClock m_clock;
    Preferences m_preferences;
    HelpLedger m_ledger{m_preferences};
    Session m_session;
    Flight m_flight{m_session};
    Tick m_ticks = 0;
};

/// Of the first throws of so many deals of Ladder, the percentage that is caught at this level.
inline double percentCaught(Device device, Pace pace, int level, int firstDeal, int deals)
{
    const Setup setup{.category = {RuleSet::Ladder, pace}, .practiceLevel = level};
    int caught = 0;
    for (int deal = firstDeal; deal < firstDeal + deals; ++deal)
        caught += Sitting(device, deal, setup).playBounce() ? 1 : 0;
    return 100.0 * caught / deals;
}

} // namespace parlour::jacks::simulated
