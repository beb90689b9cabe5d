<document>
  <sentences docid="written_fv12">
    <amr id="written_fv12.1" order="1" speaker="deepinit" />
    <amr id="written_fv12.2" order="2" speaker="deepinit" />
    <amr id="written_fv12.3" order="3" speaker="deepinit" />
    <amr id="written_fv12.4" order="4" speaker="deepinit" />
    <amr id="written_fv12.5" order="5" speaker="frugalfran" />
    <amr id="written_fv12.6" order="6" speaker="frugalfran" />
    <amr id="written_fv12.7" order="7" speaker="hardknocks" />
    <amr id="written_fv12.8" order="8" speaker="hardknocks" />
    <amr id="written_fv12.9" order="9" speaker="deepinit" />
    <amr id="written_fv12.10" order="10" speaker="deepinit" />
    <amr id="written_fv12.11" order="11" speaker="frugalfran" />
    <amr id="written_fv12.12" order="12" speaker="frugalfran" />
    <amr id="written_fv12.13" order="13" speaker="deepinit" />
    <amr id="written_fv12.14" order="14" speaker="hardknocks" />
    <amr id="written_fv12.15" order="15" speaker="hardknocks" />
    <amr id="written_fv12.16" order="16" speaker="deepinit" />
    <amr id="written_fv12.17" order="17" speaker="deepinit" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv12.1" variable="i" concept="i" />
        <mention id="written_fv12.2" variable="i2" concept="i" />
        <mention id="written_fv12.3" variable="i" concept="i" />
        <implicitrole id="written_fv12.3" parentvariable="l" parentconcept="lend-01" argument="ARG2" />
        <mention id="written_fv12.5" variable="y" concept="you" />
        <mention id="written_fv12.6" variable="y" concept="you" />
        <mention id="written_fv12.7" variable="y" concept="you" />
        <mention id="written_fv12.9" variable="i" concept="i" />
        <mention id="written_fv12.10" variable="i" concept="i" />
        <implicitrole id="written_fv12.11" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
        <implicitrole id="written_fv12.12" parentvariable="m" parentconcept="move-01" argument="ARG1" />
        <mention id="written_fv12.13" variable="i" concept="i" />
        <mention id="written_fv12.15" variable="y" concept="you" />
        <mention id="written_fv12.16" variable="i" concept="i" />
        <mention id="written_fv12.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv12.1" variable="l" concept="loan-01" />
        <mention id="written_fv12.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv12.2" variable="p2" concept="part" />
        <mention id="written_fv12.5" variable="o2" concept="other" />
        <mention id="written_fv12.11" variable="l" concept="loan-01" />
        <mention id="written_fv12.11" variable="t" concept="transact-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv12.2" variable="p3" concept="person" />
        <mention id="written_fv12.3" variable="h2" concept="he" />
        <mention id="written_fv12.4" variable="h" concept="he" />
        <mention id="written_fv12.6" variable="h" concept="he" />
        <mention id="written_fv12.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv12.3" variable="p" concept="person" />
        <mention id="written_fv12.4" variable="t2" concept="they" />
        <mention id="written_fv12.6" variable="t" concept="they" />
        <mention id="written_fv12.6" variable="t2" concept="they" />
        <implicitrole id="written_fv12.6" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_fv12.11" variable="b" concept="bank" />
        <implicitrole id="written_fv12.17" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv12.6" variable="d" concept="demand-01" />
        <implicitrole id="written_fv12.6" parentvariable="c" parentconcept="comply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="written_fv12.6" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_fv12.17" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv12.7" variable="i" concept="i" />
        <mention id="written_fv12.8" variable="i" concept="i" />
        <mention id="written_fv12.9" variable="y" concept="you" />
        <mention id="written_fv12.14" variable="i" concept="i" />
        <mention id="written_fv12.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv12.10" variable="s" concept="school" />
        <implicitrole id="written_fv12.10" parentvariable="c" parentconcept="count-01" argument="ARG0" />
        <mention id="written_fv12.14" variable="s2" concept="school" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv12.12" variable="h" concept="home" />
        <mention id="written_fv12.13" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv12.12" variable="m" concept="move-01" />
        <implicitrole id="written_fv12.13" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv12.15" variable="p" concept="person" />
        <mention id="written_fv12.15" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
