// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/setup.h"
#include "views/table/game_ui.h"

class QComboBox;
class QLineEdit;

namespace parlour::jacks {

class JacksSetupDialog : public SetupDialog
{
    Q_OBJECT

public:
    JacksSetupDialog(const Setup& before, QWidget* parent);

    Record record() const override;
    void remember(Preferences& preferences) const override { setup().remember(preferences); }

private:
    /// In the order of the list.
    enum class Preset { Ladder, Playground, PlaygroundForTwo };

    Preset preset() const;
    Setup setup() const;

    QComboBox* m_presets;
    QComboBox* m_paces;
    QComboBox* m_levels;
    QLineEdit* m_firstName;
    QLineEdit* m_secondName;
};

} // namespace parlour::jacks
