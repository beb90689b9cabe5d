<document>
  <sentences docid="written_nd22">
    <amr id="written_nd22.1" order="1" />
    <amr id="written_nd22.2" order="2" />
    <amr id="written_nd22.3" order="3" />
    <amr id="written_nd22.4" order="4" />
    <amr id="written_nd22.5" order="5" />
    <amr id="written_nd22.6" order="6" />
    <amr id="written_nd22.7" order="7" />
    <amr id="written_nd22.8" order="8" />
    <amr id="written_nd22.9" order="9" />
    <amr id="written_nd22.10" order="10" />
    <amr id="written_nd22.11" order="11" />
    <amr id="written_nd22.12" order="12" />
    <amr id="written_nd22.13" order="13" />
    <amr id="written_nd22.14" order="14" />
    <amr id="written_nd22.15" order="15" />
    <amr id="written_nd22.16" order="16" />
    <amr id="written_nd22.17" order="17" />
    <amr id="written_nd22.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd22.1" variable="y" concept="you" />
        <implicitrole id="written_nd22.2" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_nd22.5" variable="y" concept="you" />
        <implicitrole id="written_nd22.7" parentvariable="c2" parentconcept="claim-01" argument="ARG0" />
        <mention id="written_nd22.8" variable="y" concept="you" />
        <mention id="written_nd22.11" variable="y" concept="you" />
        <mention id="written_nd22.12" variable="y" concept="you" />
        <implicitrole id="written_nd22.12" parentvariable="a2" parentconcept="attach-01" argument="ARG0" />
        <mention id="written_nd22.13" variable="y" concept="you" />
        <mention id="written_nd22.15" variable="y" concept="you" />
        <mention id="written_nd22.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd22.1" variable="c" concept="contrast-01" />
        <mention id="written_nd22.2" variable="d" concept="distinguish-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd22.2" variable="i" concept="i" />
        <mention id="written_nd22.8" variable="i" concept="i" />
        <mention id="written_nd22.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd22.3" variable="w" concept="we" />
        <mention id="written_nd22.4" variable="w" concept="we" />
        <mention id="written_nd22.5" variable="w" concept="we" />
        <implicitrole id="written_nd22.7" parentvariable="d" parentconcept="deny-01" argument="ARG0" />
        <mention id="written_nd22.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd22.3" variable="p2" concept="pipe" />
        <mention id="written_nd22.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd22.5" variable="p" concept="person" />
        <mention id="written_nd22.6" variable="h" concept="he" />
        <mention id="written_nd22.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd22.5" variable="r" concept="rot" />
        <mention id="written_nd22.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd22.5" variable="b" concept="bathtub" />
        <mention id="written_nd22.8" variable="t2" concept="tub" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd22.6" variable="t" concept="take-10" />
        <mention id="written_nd22.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd22.7" variable="d" concept="deny-01" />
        <mention id="written_nd22.11" variable="t2" concept="thing" />
        <mention id="written_nd22.15" variable="d" concept="deny-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd22.8" variable="a" concept="and" />
        <mention id="written_nd22.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd22.9" variable="e" concept="except-01" />
        <mention id="written_nd22.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd22.11" variable="a" concept="appeal-01" />
        <mention id="written_nd22.14" variable="a2" concept="appeal-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd22.12" variable="l" concept="letter" />
        <implicitrole id="written_nd22.12" parentvariable="a2" parentconcept="attach-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd22.12" variable="p2" concept="plumber" />
        <mention id="written_nd22.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nd22.14" variable="p" concept="person" />
        <mention id="written_nd22.15" variable="s2" concept="she" />
        <mention id="written_nd22.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nd22.15" variable="p2" concept="person" />
        <mention id="written_nd22.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nd22.15" variable="c" concept="complain-01" />
        <mention id="written_nd22.16" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
