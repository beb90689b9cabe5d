<document>
  <sentences docid="written_fq24">
    <amr id="written_fq24.1" order="1" />
    <amr id="written_fq24.2" order="2" />
    <amr id="written_fq24.3" order="3" />
    <amr id="written_fq24.4" order="4" />
    <amr id="written_fq24.5" order="5" />
    <amr id="written_fq24.6" order="6" />
    <amr id="written_fq24.7" order="7" />
    <amr id="written_fq24.8" order="8" />
    <amr id="written_fq24.9" order="9" />
    <amr id="written_fq24.10" order="10" />
    <amr id="written_fq24.11" order="11" />
    <amr id="written_fq24.12" order="12" />
    <amr id="written_fq24.13" order="13" />
    <amr id="written_fq24.14" order="14" />
    <amr id="written_fq24.15" order="15" />
    <amr id="written_fq24.16" order="16" />
    <amr id="written_fq24.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq24.1" variable="i" concept="i" />
        <mention id="written_fq24.5" variable="i" concept="i" />
        <mention id="written_fq24.6" variable="y" concept="you" />
        <mention id="written_fq24.8" variable="y" concept="you" />
        <mention id="written_fq24.10" variable="i" concept="i" />
        <mention id="written_fq24.12" variable="y" concept="you" />
        <mention id="written_fq24.13" variable="y" concept="you" />
        <mention id="written_fq24.14" variable="i" concept="i" />
        <mention id="written_fq24.15" variable="i" concept="i" />
        <mention id="written_fq24.16" variable="y" concept="you" />
        <mention id="written_fq24.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq24.1" variable="m" concept="man" />
        <mention id="written_fq24.2" variable="h" concept="he" />
        <mention id="written_fq24.4" variable="h" concept="he" />
        <mention id="written_fq24.5" variable="h" concept="he" />
        <implicitrole id="written_fq24.5" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_fq24.8" variable="h" concept="he" />
        <mention id="written_fq24.9" variable="h" concept="he" />
        <mention id="written_fq24.10" variable="h" concept="he" />
        <mention id="written_fq24.12" variable="h" concept="he" />
        <mention id="written_fq24.13" variable="h" concept="he" />
        <implicitrole id="written_fq24.13" parentvariable="s2" parentconcept="stay-01" argument="ARG1" />
        <implicitrole id="written_fq24.15" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fq24.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq24.1" variable="p" concept="person" />
        <mention id="written_fq24.15" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq24.2" variable="r" concept="rig" />
        <mention id="written_fq24.9" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fq24.4" parentvariable="n" parentconcept="need-01" argument="ARG1" />
        <implicitrole id="written_fq24.5" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
        <mention id="written_fq24.13" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq24.5" variable="p" concept="person" />
        <mention id="written_fq24.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq24.10" variable="w" concept="write-01" />
        <mention id="written_fq24.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq24.12" variable="l" concept="line" />
        <implicitrole id="written_fq24.12" parentvariable="s" parentconcept="search-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq24.12" variable="s" concept="search-01" />
        <mention id="written_fq24.14" variable="s" concept="search-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq24.15" variable="s" concept="send-01" />
        <mention id="written_fq24.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
