<document>
  <sentences docid="written_fh28">
    <amr id="written_fh28.1" order="1" />
    <amr id="written_fh28.2" order="2" />
    <amr id="written_fh28.3" order="3" />
    <amr id="written_fh28.4" order="4" />
    <amr id="written_fh28.5" order="5" />
    <amr id="written_fh28.6" order="6" />
    <amr id="written_fh28.7" order="7" />
    <amr id="written_fh28.8" order="8" />
    <amr id="written_fh28.9" order="9" />
    <amr id="written_fh28.10" order="10" />
    <amr id="written_fh28.11" order="11" />
    <amr id="written_fh28.12" order="12" />
    <amr id="written_fh28.13" order="13" />
    <amr id="written_fh28.14" order="14" />
    <amr id="written_fh28.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh28.1" variable="p" concept="person" />
        <mention id="written_fh28.2" variable="h" concept="he" />
        <mention id="written_fh28.3" variable="h" concept="he" />
        <implicitrole id="written_fh28.3" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fh28.6" variable="h" concept="he" />
        <mention id="written_fh28.7" variable="h2" concept="he" />
        <mention id="written_fh28.8" variable="h" concept="he" />
        <mention id="written_fh28.12" variable="h" concept="he" />
        <mention id="written_fh28.13" variable="h" concept="he" />
        <implicitrole id="written_fh28.14" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh28.1" variable="w2" concept="we" />
        <mention id="written_fh28.2" variable="w" concept="we" />
        <mention id="written_fh28.3" variable="w" concept="we" />
        <mention id="written_fh28.8" variable="y" concept="you" />
        <mention id="written_fh28.9" variable="w2" concept="we" />
        <mention id="written_fh28.13" variable="y" concept="you" />
        <implicitrole id="written_fh28.14" parentvariable="c" parentconcept="change-01" argument="ARG0" />
        <mention id="written_fh28.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh28.1" variable="e" concept="extension" />
        <mention id="written_fh28.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh28.1" variable="j" concept="job" />
        <implicitrole id="written_fh28.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_fh28.8" parentvariable="s" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh28.4" variable="i" concept="it" />
        <mention id="written_fh28.5" variable="i" concept="it" />
        <mention id="written_fh28.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh28.9" variable="m" concept="move-01" />
        <mention id="written_fh28.11" variable="t" concept="that" />
        <mention id="written_fh28.12" variable="i" concept="it" />
        <mention id="written_fh28.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh28.12" variable="c" concept="cost-01" />
        <mention id="written_fh28.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh28.14" variable="t2" concept="that" />
        <implicitrole id="written_fh28.14" parentvariable="p2" parentconcept="price-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
