package kinarow.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PageFileTest {
    @Test
    void isSmallAndNeedsNoOtherFile() {
        String html = Page.html();
        assertThat(html.getBytes(UTF_8).length).isLessThan(850_000);
        assertThat(html).contains("MIT License", "Alexey Andreev", "UNICODE LICENSE", "TERMS AND CONDITIONS FOR USE");
        assertThat(html).doesNotContain("<script src", "stylesheet", "http://", "https://");
    }
}
