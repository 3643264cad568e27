// SPDX-License-Identifier: MIT
#include "views/shell/question_layer.h"

namespace parlour {

QuestionLayer::QuestionLayer(Screen& screen, Words words, std::function<void()> onYes)
    : Layer(screen, Kind::Question), m_back(std::move(words.back))
{
    const auto yes = [this, onYes = std::move(onYes)] {
        close();
        onYes();
    };
    m_prompt = {.title = words.title,
                .text = words.text,
                .choices = {{"yes", tr("Yes"), {Qt::Key_Y}, yes},
                            {"no", tr("No"), {Qt::Key_N}, [this] { close(); }}},
                .defaultChoice = 1};
}

void QuestionLayer::compose(Stage& stage, const QRect& area)
{
    stage.fill(area, Ink::Veil);
    chrome::prompt(stage, area, m_prompt);
}

Commands QuestionLayer::commands()
{
    return asButtons(m_prompt.choices)
           << Command{"cancel", m_back, {Qt::Key_Escape}, [this] { close(); }};
}

} // namespace parlour
