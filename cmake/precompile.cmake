# Reading Qt's headers is most of the build, so it is done a few times in all rather than once a file.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
set(core_headers
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonObject> <QMap> <QUuid>
    <algorithm> <functional> <memory> <optional> <ranges> <span> <stop_token> <vector>)

add_library(precompiled_core OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled_core PRIVATE Qt6::Core)
target_precompile_headers(precompiled_core PRIVATE ${core_headers})

add_library(precompiled_widgets OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled_widgets PRIVATE Qt6::Widgets)
set(widget_headers ${core_headers}
    <QApplication> <QDialog> <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QMainWindow>
    <QPainter> <QTimer> <QVariantAnimation>)
target_precompile_headers(precompiled_widgets PRIVATE ${widget_headers})
set_target_properties(precompiled_core precompiled_widgets PROPERTIES AUTOMOC OFF)

# parlour_precompile(core|widgets|widgets_test TARGET...)
function(parlour_precompile kind)
    foreach(target ${ARGN})
        target_precompile_headers(${target} REUSE_FROM precompiled_${kind})
    endforeach()
endfunction()
