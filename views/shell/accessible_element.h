// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/outline.h"

#include <QAccessible>

namespace parlour {

class AccessibleScreen;

/// A card, tile, button or line of text in the accessibility tree.
class AccessibleElement : public QAccessibleInterface, public QAccessibleActionInterface
{
public:
    /// A notice is no part of the screen: it carries something to be spoken.
    enum class Kind { OnScreen, Notice };

    /// Qt's cache takes it over.
    AccessibleElement(AccessibleScreen& screen, Element element, Kind kind = Kind::OnScreen);

    const Element& element() const { return m_element; }
    QAccessible::Id cacheId() const { return m_cacheId; }
    /// Tells screen readers what differs.
    void become(Element element);

    bool isValid() const override { return true; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override;
    QAccessibleInterface* parent() const override;
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text which) const override;
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}
    QRect rect() const override;
    QAccessible::Role role() const override;
    QAccessible::State state() const override;
    void* interface_cast(QAccessible::InterfaceType type) override;

    QStringList actionNames() const override;
    void doAction(const QString& action) override;
    QStringList keyBindingsForAction(const QString& action) const override;

private:
    AccessibleScreen& m_screen;
    Element m_element;
    Kind m_kind;
    QAccessible::Id m_cacheId;
};

} // namespace parlour
