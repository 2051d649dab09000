package dev.linklet.rig;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;

/** Reads QR codes with a library that shares no code with the one that draws them. */
public final class QrCodes {
  private QrCodes() {}

  /** A PNG of coloured blocks, some of them see-through. */
  public static byte[] logo(Random random) throws IOException {
    var image =
        new BufferedImage(
            8 + random.nextInt(120), 8 + random.nextInt(120), BufferedImage.TYPE_INT_ARGB);
    int[] colours = random.ints(16).toArray();
    for (int n = 0; n < image.getWidth() * image.getHeight(); n++) {
      int x = n % image.getWidth();
      int y = n / image.getWidth();
      image.setRGB(x, y, colours[4 * (4 * y / image.getHeight()) + 4 * x / image.getWidth()]);
    }
    var png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }

  public static String decode(byte[] png) throws Exception {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    return new QRCodeReader()
        .decode(
            new BinaryBitmap(
                new HybridBinarizer(
                    new RGBLuminanceSource(image.getWidth(), image.getHeight(), pixels(image)))),
            Map.of(DecodeHintType.TRY_HARDER, true))
        .getText();
  }

  public static int[] pixels(byte[] png) throws IOException {
    return pixels(ImageIO.read(new ByteArrayInputStream(png)));
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
