// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/chrome.h"
#include "views/shell/layer.h"

namespace parlour {

/// Says what went wrong, over a veil, until the player has read it.
class MessageLayer : public Layer
{
    Q_OBJECT

public:
    MessageLayer(Screen& screen, const QString& title, const QString& text);

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override { return asButtons(m_prompt.choices); }
    QStringList description() const override { return m_prompt.description(); }

private:
    chrome::Prompt m_prompt;
};

} // namespace parlour
