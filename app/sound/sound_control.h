// SPDX-License-Identifier: MIT
#pragma once

#include "app/sound/speaker.h"
#include "model/core/preferences.h"

namespace parlour {

/// Keeps a speaker in step with the player's sound set, volume and mute.
class SoundControl : public QObject
{
public:
    explicit SoundControl(Preferences& preferences);

    void play(Cue cue) { m_speaker.play(cue); }
    void setMaterial(Material material) { m_speaker.setMaterial(material); }

    bool isMuted() const;
    void setMuted(bool muted);
    /// Without changing the stored setting.
    void muteForThisRun();
    /// These two end a mute and play a sample.
    void setVolume(int percent);
    void setSoundSet(const QString& id);
    /// What is heard until the player chooses a set.
    void setThemeSounds(SoundSet sounds);

private:
    void apply();
    void playSample();

    Preferences& m_preferences;
    Speaker m_speaker;
    SoundSet m_themeSounds = SoundSet::Soft;
    bool m_mutedForThisRun = false;
};

} // namespace parlour
