package look

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // These are the formats that a background can have.
	_ "image/jpeg"
	_ "image/png"

	"crawler/internal/format/pack"
)

// decodePicture takes the result of a read, and looks at the picture's size before it makes room for the pixels.
func decodePicture(data []byte, err error) (image.Image, error) {
	if err != nil {
		return nil, err
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("it is not a PNG, a JPEG or a GIF")
	case err != nil:
		return nil, fmt.Errorf("it is damaged (%w)", err)
	case max(config.Width, config.Height) > pack.MaxPictureSide:
		return nil, fmt.Errorf("it is %d×%d pixels; the limit is %d×%[3]d", config.Width, config.Height, pack.MaxPictureSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, fmt.Errorf("it is damaged (%w)", err)
	case picture.Bounds().Empty():
		return nil, errors.New("it has no pixels")
	}
	return picture, nil
}
