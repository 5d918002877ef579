#include "core/project/ViewFile.h"

#include "core/geo/JsonArray.h"
#include "core/project/Fields.h"

namespace tilescope {

Camera cameraFromJson(const Json& json)
{
    const Fields fields(json);
    Camera camera;
    camera.fovY = fields.numberIn("fovY", 0.01, 179, 45);
    camera.orthoHeight = fields.numberIn("orthoHeight", 0, 1e9, 0);
    if (!fields["position"] && (fields["longitude"] || fields["latitude"])) {
        const Geodetic place{fields.numberIn("longitude", -360, 360), fields.numberIn("latitude", -90, 90),
                             fields.numberIn("height", -farthestCoordinate, farthestCoordinate)};
        camera.position = wgs84::toCartesian(place);
        camera.orient(wgs84::eastNorthUp(place),
                      {fields.number("heading", 0), fields.number("pitch", -90), fields.number("roll", 0)});
        return camera;
    }
    camera.position = fields.vector("position");
    camera.direction = fields.vector("direction");
    camera.up = fields.vector("up");
    if (!(glm::length(glm::normalize(camera.right())) > 0.5))
        fail(Tr::tr("direction and up must be neither zero nor parallel"));
    // A camera that is already exact stays so to the last bit, so that a saved view gives the same picture.
    if (std::abs(glm::length(camera.right()) - 1) + std::abs(glm::length(camera.direction) - 1) +
            std::abs(glm::length(camera.up) - 1) + std::abs(glm::dot(camera.direction, camera.up)) >
        1e-12) {
        camera.direction = glm::normalize(camera.direction);
        camera.up = glm::normalize(glm::cross(camera.right(), camera.direction));
    }
    return camera;
}

QJsonObject toJson(const Camera& camera)
{
    QJsonObject json{{"position", toJsonArray(camera.position)},
                     {"direction", toJsonArray(camera.direction)},
                     {"up", toJsonArray(camera.up)},
                     {"fovY", camera.fovY}};
    if (camera.isOrthographic())
        json.insert("orthoHeight", camera.orthoHeight);
    return json;
}

Result<Camera> readViewFile(const QString& path)
{
    return readUserFile(path, [](const QByteArray& text) { return cameraFromJson(JsonDocument(text).root()); });
}

} // namespace tilescope
