<document>
  <sentences docid="written_fh19">
    <amr id="written_fh19.1" order="1" />
    <amr id="written_fh19.2" order="2" />
    <amr id="written_fh19.3" order="3" />
    <amr id="written_fh19.4" order="4" />
    <amr id="written_fh19.5" order="5" />
    <amr id="written_fh19.6" order="6" />
    <amr id="written_fh19.7" order="7" />
    <amr id="written_fh19.8" order="8" />
    <amr id="written_fh19.9" order="9" />
    <amr id="written_fh19.10" order="10" />
    <amr id="written_fh19.11" order="11" />
    <amr id="written_fh19.12" order="12" />
    <amr id="written_fh19.13" order="13" />
    <amr id="written_fh19.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh19.1" variable="g" concept="goldfish" />
        <mention id="written_fh19.2" variable="h2" concept="he" />
        <mention id="written_fh19.5" variable="h" concept="he" />
        <mention id="written_fh19.7" variable="h" concept="he" />
        <mention id="written_fh19.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh19.1" variable="i" concept="i" />
        <mention id="written_fh19.2" variable="i" concept="i" />
        <mention id="written_fh19.3" variable="i" concept="i" />
        <mention id="written_fh19.5" variable="y" concept="you" />
        <implicitrole id="written_fh19.5" parentvariable="r2" parentconcept="resemble-01" argument="ARG2" />
        <mention id="written_fh19.6" variable="s" concept="she" />
        <mention id="written_fh19.8" variable="y" concept="you" />
        <mention id="written_fh19.12" variable="y" concept="you" />
        <mention id="written_fh19.13" variable="i" concept="i" />
        <mention id="written_fh19.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh19.2" variable="b2" concept="bowl" />
        <mention id="written_fh19.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh19.3" variable="s" concept="soap" />
        <implicitrole id="written_fh19.5" parentvariable="p" parentconcept="poison-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh19.5" variable="m" concept="multi-sentence" />
        <mention id="written_fh19.6" variable="t" concept="that" />
        <mention id="written_fh19.11" variable="s2" concept="snap-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh19.8" variable="w" concept="water" />
        <mention id="written_fh19.14" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh19.8" variable="c" concept="change-01" />
        <mention id="written_fh19.14" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh19.9" variable="m" concept="man" />
        <mention id="written_fh19.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh19.9" variable="b" concept="bowl" />
        <mention id="written_fh19.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh19.11" variable="i" concept="i" />
        <mention id="written_fh19.12" variable="i" concept="i" />
        <mention id="written_fh19.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fh19.12" variable="h" concept="have-03" />
        <mention id="written_fh19.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
