// SPDX-License-Identifier: MIT
#include "app/sound/sound_control.h"

#include <QMap>

namespace parlour {

SoundControl::SoundControl(Preferences& preferences) : m_preferences(preferences)
{
    connect(&preferences, &Preferences::changed, this, &SoundControl::apply);
    apply();
}

bool SoundControl::isMuted() const
{
    return m_mutedForThisRun || m_preferences.get(settings::Muted);
}

void SoundControl::setMuted(bool muted)
{
    m_mutedForThisRun = false;
    m_preferences.set(settings::Muted, muted);
    apply();
}

void SoundControl::muteForThisRun()
{
    m_mutedForThisRun = true;
    apply();
}

void SoundControl::setVolume(int percent)
{
    m_preferences.set(settings::Volume, percent);
    playSample();
}

void SoundControl::setSoundSet(const QString& id)
{
    m_preferences.set(settings::SoundSetId, id);
    playSample();
}

void SoundControl::setThemeSounds(SoundSet sounds)
{
    m_themeSounds = sounds;
    apply();
}

void SoundControl::playSample()
{
    setMuted(false);
    play({Cue::Kind::Play});
}

void SoundControl::apply()
{
    static const QMap<QString, SoundSet> sets = {{"soft", SoundSet::Soft},
                                                 {"original", SoundSet::Original}};
    m_speaker.setSoundSet(sets.value(m_preferences.get(settings::SoundSetId), m_themeSounds));
    m_speaker.setVolume(isMuted() ? 0 : m_preferences.get(settings::Volume));
}

} // namespace parlour
