// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/cue.h"
#include "model/core/preferences.h"
#include "model/jacks/game.h"

namespace parlour::jacks {

inline const Setting<bool> HeightTones{"jacks.heightTones", true};

/// What is heard of a game: its sounds, and the words for a screen reader.
class JacksNarrator : public QObject
{
    Q_OBJECT

public:
    JacksNarrator(const JacksGame& game, const Preferences& preferences, bool isStepwise);

    /// Sounds the ball's height whenever that has changed by enough, and guides a hand at rest.
    void followBall(double now);

signals:
    void sounded(parlour::Cue cue);
    void spoken(const QString& text);

private:
    void narrate(Event event);
    void narrateStep(Event event);
    bool isSteppingByHand() const;
    /// Whether the way is spoken while the clock runs, for which only the Gentle pace has time.
    bool isGuiding() const;
    /// Where to go next, and any jack in the way.
    QStringList guidance();
    /// The steps that are left, and whether they are enough.
    QStringList outlook() const;
    /// In steps of the scale.
    int pitchAt(double now) const;

    const JacksGame& m_game;
    const Preferences& m_preferences;
    bool m_isStepwise;
    int m_pitch = 0;
    int m_guidedAtStep = 0;
    double m_quietUntil = 0; ///< a tone would cut short the sound before it
};

} // namespace parlour::jacks
