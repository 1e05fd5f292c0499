/** What Java's own collections lack. */
package tau.util;
