// SPDX-License-Identifier: MIT
// Plays a tone for each line of its input, through the stream that Windows and macOS use.
#include "app/sound/speaker.h"

#include <QCoreApplication>
#include <QTextStream>

#include <cstdlib>

namespace {

void playEachLine()
{
    parlour::Speaker speaker;
    speaker.setSoundSet(parlour::SoundSet::Original);
    for (QTextStream input(stdin); input.readLineInto(nullptr);)
        speaker.play({parlour::Cue::Kind::Refusal});
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    playEachLine();
    // On a busy machine Qt 6.4's PulseAudio backend can abort as it is torn down after main(). It
    // only stands in for those of Windows and macOS here, and the speaker has let go by now.
    std::_Exit(0);
}
