// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/cue.h"

#include <QObject>

#include <memory>

namespace parlour {

/// Plays cues, one at a time. No call waits for the sound device, and with none it is silent.
///
/// The stream blocks for as long as the sound server does, so it runs on a thread of its own,
/// which starts with the first cue that can be heard.
class Speaker : public QObject
{
    Q_OBJECT

public:
    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    /// Takes over from whatever is sounding, but a result lets the last move finish first.
    void play(Cue cue);
    void setSoundSet(SoundSet set);
    void setMaterial(Material material) { m_material = material; }
    /// From 0, which is silent, to 100.
    void setVolume(int percent);

private:
    class Output;

    void startThread();

    SoundSet m_soundSet = SoundSet::Soft;
    Material m_material = Material::Card;
    int m_volume = 100;
    std::unique_ptr<QThread> m_thread;
    Output* m_output = nullptr; ///< lives on m_thread, and is deleted there when it finishes
};

} // namespace parlour
