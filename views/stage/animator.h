// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/frame_timer.h"

#include <QList>

#include <functional>

namespace parlour {

class Timeline;

/// Drives all of a screen's motion from one Clock, and runs no timer while nothing moves.
class Animator : public QObject
{
    Q_OBJECT

public:
    using Seconds = FrameTimer::Seconds;

    explicit Animator(Clock& clock);

    /// While it is not enabled, no timeline starts.
    void setEnabled(bool enabled);
    /// How many times as fast as their lengths say the timelines run.
    void setSpeed(double speed) { m_speed = speed; }
    bool isRunning() const { return !m_running.isEmpty(); }

    /// Takes every timeline to its end.
    void finish() { finishLongerThan(Seconds(-1)); }
    /// The same, but lets an ordinary move run its short course. Returns whether any was ended.
    bool skip();
    /// Has refreshNeeded() sent at the end of this frame.
    void requestRefresh() { m_needsRefresh = true; }

signals:
    /// Something that a layer may have asked about has changed. It comes at most once a frame.
    void refreshNeeded();

private:
    friend class Timeline;

    void add(Timeline* timeline);
    void remove(Timeline* timeline);
    void advance(Seconds elapsed);
    bool finishLongerThan(Seconds left);

    FrameTimer m_frames;
    QList<Timeline*> m_running;
    double m_speed = 1;
    bool m_isEnabled = true;
    bool m_needsRefresh = false;
};

/// One stretch of motion. Its animator must outlive it.
class Timeline
{
public:
    using Seconds = Animator::Seconds;

    /// `onStep` is called in each frame, and last when the timeline has run to its end. It must not
    /// refresh the screen itself. With none, the screen is refreshed in each frame.
    explicit Timeline(Animator& animator, std::function<void()> onStep = {})
        : m_animator(animator), m_onStep(std::move(onStep))
    {
    }
    ~Timeline() { stop(); }
    Q_DISABLE_COPY_MOVE(Timeline)

    void start(Seconds length);
    /// Without a last step.
    void stop();

    Animator& animator() const { return m_animator; }
    bool isRunning() const { return m_elapsed < m_length; }
    Seconds elapsed() const { return m_elapsed; }
    /// From 0 to 1, and 1 at rest.
    double progress() const { return isRunning() ? m_elapsed / m_length : 1; }

private:
    friend class Animator;

    void stepTo(Seconds elapsed);

    Animator& m_animator;
    std::function<void()> m_onStep;
    Seconds m_length{0};
    Seconds m_elapsed{0};
};

} // namespace parlour
