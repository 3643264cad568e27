// SPDX-License-Identifier: MIT
// Plays a tone for each line of its input, through the stream that Windows and macOS use.
#include "app/sound/speaker.h"

#include <QCoreApplication>
#include <QTextStream>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    parlour::Speaker speaker;
    speaker.setSoundSet(parlour::SoundSet::Original);
    for (QTextStream input(stdin); input.readLineInto(nullptr);)
        speaker.play({parlour::Cue::Kind::Refusal});
    return 0;
}
