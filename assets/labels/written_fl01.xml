<document>
  <sentences docid="written_fl01">
    <amr id="written_fl01.1" order="1" />
    <amr id="written_fl01.2" order="2" />
    <amr id="written_fl01.3" order="3" />
    <amr id="written_fl01.4" order="4" />
    <amr id="written_fl01.5" order="5" />
    <amr id="written_fl01.6" order="6" />
    <amr id="written_fl01.7" order="7" />
    <amr id="written_fl01.8" order="8" />
    <amr id="written_fl01.9" order="9" />
    <amr id="written_fl01.10" order="10" />
    <amr id="written_fl01.11" order="11" />
    <amr id="written_fl01.12" order="12" />
    <amr id="written_fl01.13" order="13" />
    <amr id="written_fl01.14" order="14" />
    <amr id="written_fl01.15" order="15" />
    <amr id="written_fl01.16" order="16" />
    <amr id="written_fl01.17" order="17" />
    <amr id="written_fl01.18" order="18" />
    <amr id="written_fl01.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl01.1" variable="i" concept="i" />
        <mention id="written_fl01.3" variable="i2" concept="i" />
        <mention id="written_fl01.4" variable="y" concept="you" />
        <mention id="written_fl01.5" variable="i" concept="i" />
        <mention id="written_fl01.8" variable="y" concept="you" />
        <mention id="written_fl01.9" variable="i" concept="i" />
        <implicitrole id="written_fl01.9" parentvariable="t" parentconcept="text-01" argument="ARG2" />
        <mention id="written_fl01.11" variable="y" concept="you" />
        <mention id="written_fl01.14" variable="i" concept="i" />
        <mention id="written_fl01.17" variable="i" concept="i" />
        <mention id="written_fl01.19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl01.1" variable="p2" concept="person" />
        <mention id="written_fl01.2" variable="h" concept="he" />
        <mention id="written_fl01.8" variable="h" concept="he" />
        <mention id="written_fl01.9" variable="h" concept="he" />
        <implicitrole id="written_fl01.9" parentvariable="t" parentconcept="text-01" argument="ARG0" />
        <mention id="written_fl01.10" variable="h2" concept="he" />
        <mention id="written_fl01.11" variable="h" concept="he" />
        <mention id="written_fl01.12" variable="h" concept="he" />
        <mention id="written_fl01.13" variable="t" concept="this" />
        <mention id="written_fl01.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl01.2" variable="c" concept="carpet" />
        <mention id="written_fl01.3" variable="i" concept="it" />
        <mention id="written_fl01.14" variable="c" concept="carpet" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl01.4" variable="p" concept="picture-01" />
        <mention id="written_fl01.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl01.5" variable="p" concept="person" />
        <implicitrole id="written_fl01.5" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl01.6" variable="s" concept="state" />
        <mention id="written_fl01.7" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl01.11" variable="l" concept="letter" />
        <mention id="written_fl01.17" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl01.12" variable="i" concept="i" />
        <mention id="written_fl01.12" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl01.14" variable="t" concept="tenant" />
        <mention id="written_fl01.14" variable="s2" concept="she" />
        <mention id="written_fl01.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl01.14" variable="a" concept="and" />
        <mention id="written_fl01.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fl01.14" variable="s3" concept="same-01" />
        <mention id="written_fl01.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fl01.17" variable="c" concept="check" />
        <mention id="written_fl01.18" variable="i" concept="it" />
        <mention id="written_fl01.19" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
