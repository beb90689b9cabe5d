<document>
  <sentences docid="written_fq12">
    <amr id="written_fq12.1" order="1" />
    <amr id="written_fq12.2" order="2" />
    <amr id="written_fq12.3" order="3" />
    <amr id="written_fq12.4" order="4" />
    <amr id="written_fq12.5" order="5" />
    <amr id="written_fq12.6" order="6" />
    <amr id="written_fq12.7" order="7" />
    <amr id="written_fq12.8" order="8" />
    <amr id="written_fq12.9" order="9" />
    <amr id="written_fq12.10" order="10" />
    <amr id="written_fq12.11" order="11" />
    <amr id="written_fq12.12" order="12" />
    <amr id="written_fq12.13" order="13" />
    <amr id="written_fq12.14" order="14" />
    <amr id="written_fq12.15" order="15" />
    <amr id="written_fq12.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq12.1" variable="p" concept="person" />
        <implicitrole id="written_fq12.1" parentvariable="l" parentconcept="leave-12" argument="ARG0" />
        <implicitrole id="written_fq12.12" parentvariable="g" parentconcept="go-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq12.1" variable="d2" concept="dog" />
        <mention id="written_fq12.10" variable="a" concept="animal" />
        <mention id="written_fq12.14" variable="t" concept="they" />
        <mention id="written_fq12.15" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq12.1" variable="b" concept="bark-01" />
        <implicitrole id="written_fq12.7" parentvariable="b" parentconcept="bother-01" argument="ARG0" />
        <mention id="written_fq12.9" variable="i" concept="it" />
        <mention id="written_fq12.12" variable="i" concept="it" />
        <implicitrole id="written_fq12.15" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq12.2" variable="i" concept="i" />
        <mention id="written_fq12.3" variable="i" concept="i" />
        <mention id="written_fq12.5" variable="i2" concept="i" />
        <implicitrole id="written_fq12.6" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <implicitrole id="written_fq12.12" parentvariable="t" parentconcept="try-01" argument="ARG0" />
        <mention id="written_fq12.13" variable="i" concept="i" />
        <mention id="written_fq12.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq12.3" variable="m" concept="man" />
        <mention id="written_fq12.5" variable="h" concept="he" />
        <mention id="written_fq12.9" variable="h2" concept="he" />
        <mention id="written_fq12.12" variable="h3" concept="he" />
        <mention id="written_fq12.14" variable="h2" concept="he" />
        <mention id="written_fq12.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq12.5" variable="i" concept="in-front-of" />
        <mention id="written_fq12.16" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq12.11" variable="s" concept="situation" />
        <implicitrole id="written_fq12.11" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq12.11" variable="o" concept="offer-01" />
        <implicitrole id="written_fq12.11" parentvariable="e" parentconcept="end-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq12.12" variable="p" concept="person" />
        <mention id="written_fq12.12" variable="s" concept="she" />
        <mention id="written_fq12.13" variable="s" concept="she" />
        <mention id="written_fq12.14" variable="s2" concept="she" />
        <mention id="written_fq12.15" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
