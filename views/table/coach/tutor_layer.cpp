// SPDX-License-Identifier: MIT
#include "views/table/coach/tutor_layer.h"

#include "views/style/shapes.h"

namespace parlour {

TutorLayer::TutorLayer(GameScreen& screen, Tutor& tutor, Assessment blunder)
    : GameLayer(screen, Kind::Question), m_tutor(tutor), m_blunder(std::move(blunder))
{
    screen.playCue({Cue::Kind::Refusal});
}

QString TutorLayer::warning() const
{
    return tr("Wait! That would be a big mistake. Cost: %1.").arg(m_blunder.cost);
}

void TutorLayer::compose(Stage& stage, const QRect& area)
{
    constexpr int Padding = 5;
    const Commands offered = choices();
    const int width = std::max(stage.widthOf(warning()), chrome::buttonsWidth(stage, offered));
    QRect box = centredIn(screen().table().freeArea(area),
                          {std::min(area.width(), width + 2 * Padding),
                           chrome::LineHeight + chrome::ButtonHeight + 2 * Padding});
    box.moveLeft(std::clamp(box.left(), area.left(), area.right() + 1 - box.width()));
    box.moveTop(std::clamp(box.top(), area.top(), area.bottom() + 1 - box.height()));
    stage.panel(box, Ink::Bar, 3);
    stage.frame(grown(box, -1), Ink::Accent);
    box.adjust(Padding, Padding - 2, -Padding, 1 - Padding);
    stage.label(takeTop(box, chrome::LineHeight + 2), warning(), {Ink::Warning, Qt::AlignHCenter});
    chrome::buttons(stage, box, offered);
    stage.targets().preferFocus(offered.first().id);
    stage.speakOnce(warning());
}

Commands TutorLayer::choices()
{
    const auto hint = [this] {
        close();
        screen().runCommand("hint");
    };
    const auto keep = [this] {
        close();
        m_tutor.keep();
    };
    return {{"think-again", tr("Think again"), {Qt::Key_Escape}, [this] { close(); }},
            {"tutor-hint", tr("Hint"), {Qt::Key_H}, hint},
            {"keep-move", tr("Play it anyway"), {Qt::Key_Y}, keep}};
}

Commands TutorLayer::commands()
{
    return asButtons(choices());
}

} // namespace parlour
