<document>
  <sentences docid="written_fh29">
    <amr id="written_fh29.1" order="1" />
    <amr id="written_fh29.2" order="2" />
    <amr id="written_fh29.3" order="3" />
    <amr id="written_fh29.4" order="4" />
    <amr id="written_fh29.5" order="5" />
    <amr id="written_fh29.6" order="6" />
    <amr id="written_fh29.7" order="7" />
    <amr id="written_fh29.8" order="8" />
    <amr id="written_fh29.9" order="9" />
    <amr id="written_fh29.10" order="10" />
    <amr id="written_fh29.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh29.1" variable="i" concept="i" />
        <mention id="written_fh29.2" variable="i" concept="i" />
        <mention id="written_fh29.4" variable="y" concept="you" />
        <mention id="written_fh29.7" variable="y" concept="you" />
        <mention id="written_fh29.7" variable="y2" concept="you" />
        <mention id="written_fh29.8" variable="i" concept="i" />
        <mention id="written_fh29.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh29.1" variable="s" concept="slice" />
        <mention id="written_fh29.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh29.2" variable="p" concept="person" />
        <mention id="written_fh29.4" variable="p" concept="pro" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh29.2" variable="p3" concept="person" />
        <mention id="written_fh29.3" variable="h" concept="he" />
        <mention id="written_fh29.7" variable="p" concept="person" />
        <implicitrole id="written_fh29.7" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_fh29.8" variable="h" concept="he" />
        <mention id="written_fh29.9" variable="m" concept="man" />
        <mention id="written_fh29.10" variable="h" concept="he" />
        <mention id="written_fh29.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh29.3" variable="o" concept="one" />
        <mention id="written_fh29.7" variable="i" concept="it" />
        <mention id="written_fh29.8" variable="i2" concept="it" />
        <mention id="written_fh29.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh29.5" variable="s" concept="send-01" />
        <mention id="written_fh29.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh29.6" variable="o" concept="one" />
        <mention id="written_fh29.6" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
