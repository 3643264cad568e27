// SPDX-License-Identifier: MIT
#include "views/jacks/lesson_layer.h"

#include "views/jacks/art.h"
#include "views/jacks/layout.h"
#include "views/jacks/scene/scenery.h"
#include "views/jacks/scene/trick_picture.h"
#include "views/jacks/words.h"
#include "views/shell/standard_commands.h"
#include "views/table/tip_layer.h"

namespace parlour::jacks {
namespace {

QString lessonKey(Trick trick)
{
    return "jacks.stage-" + QString::number(int(trick) + 1);
}

} // namespace

JacksLessonLayer::JacksLessonLayer(GameScreen& screen, Trick trick, std::function<void()> goOn)
    : GameLayer(screen, Kind::Panel), m_trick(trick), m_goOn(std::move(goOn))
{
    connect(&session(), &Session::moved, this, &Layer::close);
    connect(&session(), &Session::jumped, this, &Layer::close);
}

bool JacksLessonLayer::isDue(const GameScreen& screen, Trick trick)
{
    // The blackboard has taught the first stage already, since the game opens with it.
    return trick != Trick::Plain && screen.preferences().get(settings::ShowTips) &&
           !TipLayer::isSeen(screen.preferences(), lessonKey(trick));
}

chrome::Prompt JacksLessonLayer::prompt() const
{
    return {tr("New stage: %1").arg(JacksWords::trickName(m_trick)),
            JacksWords::trickLesson(m_trick),
            {}};
}

void JacksLessonLayer::compose(Stage& stage, const QRect& area)
{
    chrome::Prompt box = prompt();
    box.choices = commands().first(1);
    box.insetSize = {310, 48};
    box.inset = [this](Stage& stage, const QRect& room) {
        composeBlackboard(stage, room.adjusted(0, 3, 0, -3));
        TrickPicture{m_trick}.compose(stage, room, LargeCell + 2);
    };
    chrome::prompt(stage, Layout(area).ground, box);
}

Commands JacksLessonLayer::commands()
{
    const auto goOn = [this] {
        TipLayer::markSeen(screen().preferences(), lessonKey(m_trick));
        close();
        m_goOn();
    };
    return {Command{"fire", tr("Throw"), {Qt::Key_Space, Qt::Key_Return}, goOn}.withPlace(
                Command::Place::Button),
            StandardCommands::close().withAction([this] { close(); })};
}

QStringList JacksLessonLayer::description() const
{
    return prompt().description();
}

} // namespace parlour::jacks
