<document>
  <sentences docid="written_fr12">
    <amr id="written_fr12.1" order="1" />
    <amr id="written_fr12.2" order="2" />
    <amr id="written_fr12.3" order="3" />
    <amr id="written_fr12.4" order="4" />
    <amr id="written_fr12.5" order="5" />
    <amr id="written_fr12.6" order="6" />
    <amr id="written_fr12.7" order="7" />
    <amr id="written_fr12.8" order="8" />
    <amr id="written_fr12.9" order="9" />
    <amr id="written_fr12.10" order="10" />
    <amr id="written_fr12.11" order="11" />
    <amr id="written_fr12.12" order="12" />
    <amr id="written_fr12.13" order="13" />
    <amr id="written_fr12.14" order="14" />
    <amr id="written_fr12.15" order="15" />
    <amr id="written_fr12.16" order="16" />
    <amr id="written_fr12.17" order="17" />
    <amr id="written_fr12.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr12.1" variable="c" concept="company" />
        <implicitrole id="written_fr12.2" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_fr12.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_fr12.3" parentvariable="c" parentconcept="close-01" argument="ARG1" />
        <mention id="written_fr12.4" variable="t2" concept="there" />
        <implicitrole id="written_fr12.5" parentvariable="r" parentconcept="recruit-01" argument="ARG0" />
        <mention id="written_fr12.9" variable="f" concept="factory" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr12.1" variable="w" concept="we" />
        <mention id="written_fr12.15" variable="w" concept="we" />
        <mention id="written_fr12.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr12.2" variable="p" concept="person" />
        <mention id="written_fr12.3" variable="h" concept="he" />
        <mention id="written_fr12.17" variable="p" concept="person" />
        <mention id="written_fr12.17" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr12.3" variable="s" concept="say-01" />
        <mention id="written_fr12.4" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr12.3" variable="a" concept="and" />
        <mention id="written_fr12.8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr12.3" variable="p2" concept="person" />
        <mention id="written_fr12.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr12.4" variable="i" concept="i" />
        <mention id="written_fr12.8" variable="i" concept="i" />
        <mention id="written_fr12.8" variable="i2" concept="i" />
        <mention id="written_fr12.12" variable="y" concept="you" />
        <mention id="written_fr12.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr12.4" variable="p" concept="person" />
        <mention id="written_fr12.12" variable="p2" concept="person" />
        <implicitrole id="written_fr12.13" parentvariable="p" parentconcept="pass-on-09" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr12.5" variable="a3" concept="agency" />
        <mention id="written_fr12.10" variable="a2" concept="agency" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr12.7" variable="w" concept="woman" />
        <implicitrole id="written_fr12.7" parentvariable="c" parentconcept="call-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr12.9" variable="i2" concept="i" />
        <mention id="written_fr12.10" variable="i" concept="i" />
        <mention id="written_fr12.11" variable="i" concept="i" />
        <mention id="written_fr12.12" variable="i" concept="i" />
        <mention id="written_fr12.13" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr12.12" variable="p" concept="possible-01" />
        <mention id="written_fr12.13" variable="t" concept="that" />
        <mention id="written_fr12.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr12.14" variable="i" concept="immigrate-01" />
        <implicitrole id="written_fr12.15" parentvariable="c2" parentconcept="cost-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr12.14" variable="o" concept="organization" />
        <mention id="written_fr12.17" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr12.14" variable="g" concept="gain-02" />
        <mention id="written_fr12.15" variable="g2" concept="gain-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fr12.15" variable="h2" concept="have-03" />
        <mention id="written_fr12.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
