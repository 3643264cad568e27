// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/thought.h"
#include "model/session/clock.h"

#include <memory>
#include <optional>

namespace parlour {

/// Runs one thought at a time, off the window's thread. It never waits for one: a thought that is
/// replaced, cancelled or outlives this is asked to stop, and its answer is dropped.
class Thinker : public QObject
{
public:
    explicit Thinker(Clock& clock) : m_clock(clock) {}
    ~Thinker() override { cancel(); }

    /// `then` is called with the answer, on this thread.
    template <class Answer, class Then>
    void think(Thought<Answer> thought, Then then)
    {
        cancel();
        m_stop = {};
        const auto answer = std::make_shared<std::optional<Answer>>();
        m_clock.inBackground(
            [answer, thought = std::move(thought), stop = m_stop.get_token()] {
                if (!stop.stop_requested())
                    answer->emplace(thought(stop));
            },
            this,
            [this, answer, then = std::move(then), stop = m_stop.get_token()] {
                if (stop.stop_requested())
                    return;
                cancel(); // it is over
                then(**answer);
            });
    }

    void cancel() { m_stop.request_stop(); }
    bool isThinking() const { return m_stop.stop_possible() && !m_stop.stop_requested(); }

private:
    Clock& m_clock;
    std::stop_source m_stop{std::nostopstate};
};

} // namespace parlour
