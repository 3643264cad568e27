// SPDX-License-Identifier: MIT
#include "app/sound/sound_control.h"

#include "views/common/theme.h"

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
    setMuted(false);
    play({Cue::Kind::Play}); // so that the player hears what they chose
}

void SoundControl::apply()
{
    m_speaker.setSoundSet(Theme::named(m_preferences.get(settings::ThemeId)).soundSet());
    m_speaker.setVolume(isMuted() ? 0 : std::clamp(m_preferences.get(settings::Volume), 0, 100));
}

} // namespace parlour
