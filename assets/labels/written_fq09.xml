<document>
  <sentences docid="written_fq09">
    <amr id="written_fq09.1" order="1" />
    <amr id="written_fq09.2" order="2" />
    <amr id="written_fq09.3" order="3" />
    <amr id="written_fq09.4" order="4" />
    <amr id="written_fq09.5" order="5" />
    <amr id="written_fq09.6" order="6" />
    <amr id="written_fq09.7" order="7" />
    <amr id="written_fq09.8" order="8" />
    <amr id="written_fq09.9" order="9" />
    <amr id="written_fq09.10" order="10" />
    <amr id="written_fq09.11" order="11" />
    <amr id="written_fq09.12" order="12" />
    <amr id="written_fq09.13" order="13" />
    <amr id="written_fq09.14" order="14" />
    <amr id="written_fq09.15" order="15" />
    <amr id="written_fq09.16" order="16" />
    <amr id="written_fq09.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq09.1" variable="p" concept="person" />
        <mention id="written_fq09.2" variable="h" concept="he" />
        <implicitrole id="written_fq09.3" parentvariable="p2" parentconcept="pick-01" argument="ARG1" />
        <mention id="written_fq09.8" variable="h" concept="he" />
        <mention id="written_fq09.9" variable="h" concept="he" />
        <implicitrole id="written_fq09.9" parentvariable="b" parentconcept="become-01" argument="ARG1" />
        <implicitrole id="written_fq09.9" parentvariable="g" parentconcept="get-05" argument="ARG1" />
        <mention id="written_fq09.10" variable="h2" concept="he" />
        <mention id="written_fq09.11" variable="h" concept="he" />
        <mention id="written_fq09.12" variable="h2" concept="he" />
        <mention id="written_fq09.14" variable="h" concept="he" />
        <mention id="written_fq09.16" variable="h2" concept="he" />
        <mention id="written_fq09.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq09.1" variable="p3" concept="person" />
        <mention id="written_fq09.1" variable="p2" concept="person" />
        <mention id="written_fq09.2" variable="s" concept="she" />
        <mention id="written_fq09.4" variable="p" concept="person" />
        <mention id="written_fq09.8" variable="s" concept="she" />
        <mention id="written_fq09.11" variable="s" concept="she" />
        <mention id="written_fq09.12" variable="s" concept="she" />
        <mention id="written_fq09.17" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq09.1" variable="i" concept="i" />
        <mention id="written_fq09.2" variable="i" concept="i" />
        <mention id="written_fq09.3" variable="i" concept="i" />
        <mention id="written_fq09.4" variable="i" concept="i" />
        <mention id="written_fq09.6" variable="y" concept="you" />
        <mention id="written_fq09.9" variable="y" concept="you" />
        <mention id="written_fq09.9" variable="y2" concept="you" />
        <mention id="written_fq09.11" variable="i" concept="i" />
        <mention id="written_fq09.12" variable="i" concept="i" />
        <mention id="written_fq09.14" variable="y" concept="you" />
        <mention id="written_fq09.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq09.1" variable="m" concept="move-01" />
        <mention id="written_fq09.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fq09.1" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <mention id="written_fq09.2" variable="t" concept="there" />
        <mention id="written_fq09.8" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq09.5" variable="w" concept="we" />
        <mention id="written_fq09.13" variable="w" concept="we" />
        <mention id="written_fq09.13" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq09.5" variable="l" concept="lease" />
        <mention id="written_fq09.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq09.15" variable="i" concept="i" />
        <mention id="written_fq09.16" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
