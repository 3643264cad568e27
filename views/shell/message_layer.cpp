// SPDX-License-Identifier: MIT
#include "views/shell/message_layer.h"

namespace parlour {

MessageLayer::MessageLayer(Screen& screen, const QString& title, const QString& text)
    : Layer(screen, Kind::Question),
      m_prompt{
          title, text, {{"ok", tr("OK"), {Qt::Key_Return, Qt::Key_Escape}, [this] { close(); }}}}
{
}

void MessageLayer::compose(Stage& stage, const QRect& area)
{
    stage.fill(area, Ink::Veil);
    chrome::prompt(stage, area, m_prompt);
}

} // namespace parlour
