// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/chrome.h"
#include "views/shell/layer.h"

namespace parlour {

/// Asks yes or no, over a veil. "No" has the focus, so that one Enter too many loses nothing.
class QuestionLayer : public Layer
{
    Q_OBJECT

public:
    struct Words {
        QString title;
        QString text;
        /// What Esc is called on the bar.
        QString back = QuestionLayer::tr("Back to the game");
    };

    /// It has closed by the time that it calls `onYes`.
    QuestionLayer(Screen& screen, Words words, std::function<void()> onYes);

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override { return m_prompt.description(); }
    void retranslate() override { close(); }

private:
    chrome::Prompt m_prompt;
    QString m_back;
};

} // namespace parlour
