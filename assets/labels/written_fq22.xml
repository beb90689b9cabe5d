<document>
  <sentences docid="written_fq22">
    <amr id="written_fq22.1" order="1" />
    <amr id="written_fq22.2" order="2" />
    <amr id="written_fq22.3" order="3" />
    <amr id="written_fq22.4" order="4" />
    <amr id="written_fq22.5" order="5" />
    <amr id="written_fq22.6" order="6" />
    <amr id="written_fq22.7" order="7" />
    <amr id="written_fq22.8" order="8" />
    <amr id="written_fq22.9" order="9" />
    <amr id="written_fq22.10" order="10" />
    <amr id="written_fq22.11" order="11" />
    <amr id="written_fq22.12" order="12" />
    <amr id="written_fq22.13" order="13" />
    <amr id="written_fq22.14" order="14" />
    <amr id="written_fq22.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq22.1" variable="f" concept="fire-04" />
        <implicitrole id="written_fq22.1" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fq22.3" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="written_fq22.5" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_fq22.6" variable="l" concept="lose-02" />
        <implicitrole id="written_fq22.13" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fq22.14" parentvariable="g" parentconcept="guess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq22.1" variable="i" concept="i" />
        <mention id="written_fq22.2" variable="i" concept="i" />
        <mention id="written_fq22.3" variable="i2" concept="i" />
        <mention id="written_fq22.4" variable="i2" concept="i" />
        <implicitrole id="written_fq22.5" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fq22.5" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_fq22.6" variable="y" concept="you" />
        <mention id="written_fq22.7" variable="y" concept="you" />
        <mention id="written_fq22.8" variable="y" concept="you" />
        <mention id="written_fq22.9" variable="y" concept="you" />
        <mention id="written_fq22.10" variable="i" concept="i" />
        <mention id="written_fq22.11" variable="y" concept="you" />
        <mention id="written_fq22.12" variable="y" concept="you" />
        <mention id="written_fq22.13" variable="i" concept="i" />
        <mention id="written_fq22.14" variable="i" concept="i" />
        <mention id="written_fq22.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq22.1" variable="p" concept="person" />
        <mention id="written_fq22.4" variable="s" concept="she" />
        <mention id="written_fq22.5" variable="s" concept="she" />
        <mention id="written_fq22.6" variable="s" concept="she" />
        <mention id="written_fq22.7" variable="s" concept="she" />
        <mention id="written_fq22.13" variable="s" concept="she" />
        <mention id="written_fq22.14" variable="s" concept="she" />
        <mention id="written_fq22.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq22.3" variable="t" concept="they" />
        <mention id="written_fq22.9" variable="t" concept="they" />
        <mention id="written_fq22.10" variable="t2" concept="they" />
        <implicitrole id="written_fq22.10" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <implicitrole id="written_fq22.10" parentvariable="p" parentconcept="pay-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq22.3" variable="q" concept="question-01" />
        <mention id="written_fq22.11" variable="o" concept="object-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq22.4" variable="i" concept="insure-02" />
        <mention id="written_fq22.7" variable="c2" concept="cover-01" />
        <mention id="written_fq22.7" variable="p3" concept="part" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq22.9" variable="a" concept="anything" />
        <mention id="written_fq22.10" variable="i2" concept="it" />
        <mention id="written_fq22.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq22.10" variable="p" concept="pay-01" />
        <mention id="written_fq22.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq22.12" variable="a" concept="and" />
        <implicitrole id="written_fq22.12" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
