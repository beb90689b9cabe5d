<document>
  <sentences docid="written_fh08">
    <amr id="written_fh08.1" order="1" />
    <amr id="written_fh08.2" order="2" />
    <amr id="written_fh08.3" order="3" />
    <amr id="written_fh08.4" order="4" />
    <amr id="written_fh08.5" order="5" />
    <amr id="written_fh08.6" order="6" />
    <amr id="written_fh08.7" order="7" />
    <amr id="written_fh08.8" order="8" />
    <amr id="written_fh08.9" order="9" />
    <amr id="written_fh08.10" order="10" />
    <amr id="written_fh08.11" order="11" />
    <amr id="written_fh08.12" order="12" />
    <amr id="written_fh08.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh08.1" variable="c" concept="cut-down-11" />
        <mention id="written_fh08.9" variable="c" concept="cut-01" />
        <mention id="written_fh08.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh08.1" variable="p" concept="person" />
        <mention id="written_fh08.3" variable="h" concept="he" />
        <mention id="written_fh08.4" variable="h" concept="he" />
        <mention id="written_fh08.8" variable="h2" concept="he" />
        <mention id="written_fh08.10" variable="h" concept="he" />
        <mention id="written_fh08.12" variable="g" concept="guy" />
        <mention id="written_fh08.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh08.1" variable="i" concept="i" />
        <mention id="written_fh08.4" variable="i" concept="i" />
        <mention id="written_fh08.5" variable="y" concept="you" />
        <implicitrole id="written_fh08.6" parentvariable="g" parentconcept="get-04" argument="ARG0" />
        <mention id="written_fh08.7" variable="y" concept="you" />
        <implicitrole id="written_fh08.11" parentvariable="s" parentconcept="sue-02" argument="ARG0" />
        <mention id="written_fh08.12" variable="y" concept="you" />
        <mention id="written_fh08.12" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh08.1" variable="t" concept="tree" />
        <mention id="written_fh08.2" variable="i" concept="it" />
        <mention id="written_fh08.6" variable="i" concept="it" />
        <mention id="written_fh08.6" variable="t2" concept="that" />
        <mention id="written_fh08.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh08.1" variable="w" concept="we" />
        <mention id="written_fh08.2" variable="w" concept="we" />
        <mention id="written_fh08.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh08.4" variable="m" concept="monetary-quantity" />
        <mention id="written_fh08.5" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh08.12" variable="o" concept="obligate-01" />
        <mention id="written_fh08.13" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
