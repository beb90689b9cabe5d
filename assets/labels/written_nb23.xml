<document>
  <sentences docid="written_nb23">
    <amr id="written_nb23.1" order="1" />
    <amr id="written_nb23.2" order="2" />
    <amr id="written_nb23.3" order="3" />
    <amr id="written_nb23.4" order="4" />
    <amr id="written_nb23.5" order="5" />
    <amr id="written_nb23.6" order="6" />
    <amr id="written_nb23.7" order="7" />
    <amr id="written_nb23.8" order="8" />
    <amr id="written_nb23.9" order="9" />
    <amr id="written_nb23.10" order="10" />
    <amr id="written_nb23.11" order="11" />
    <amr id="written_nb23.12" order="12" />
    <amr id="written_nb23.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb23.1" variable="c" concept="company" />
        <implicitrole id="written_nb23.1" parentvariable="s2" parentconcept="supply-01" argument="ARG2" />
        <mention id="written_nb23.2" variable="r2" concept="retailer" />
        <implicitrole id="written_nb23.5" parentvariable="e" parentconcept="employ-01" argument="ARG0" />
        <mention id="written_nb23.12" variable="c3" concept="chain" />
        <mention id="written_nb23.13" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb23.1" variable="p" concept="person" />
        <mention id="written_nb23.1" variable="p2" concept="person" />
        <implicitrole id="written_nb23.1" parentvariable="c3" parentconcept="conceal-01" argument="ARG0" />
        <mention id="written_nb23.2" variable="p" concept="person" />
        <mention id="written_nb23.3" variable="h" concept="he" />
        <mention id="written_nb23.6" variable="p" concept="person" />
        <implicitrole id="written_nb23.7" parentvariable="m" parentconcept="mistake-02" argument="ARG0" />
        <mention id="written_nb23.8" variable="p" concept="person" />
        <mention id="written_nb23.9" variable="h" concept="he" />
        <implicitrole id="written_nb23.10" parentvariable="s2" parentconcept="succeed-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb23.1" variable="o" concept="oust-01" />
        <mention id="written_nb23.8" variable="d" concept="dismiss-01" />
        <mention id="written_nb23.13" variable="n2" concept="news" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb23.1" variable="c4" concept="company" />
        <mention id="written_nb23.3" variable="p2" concept="person" />
        <mention id="written_nb23.11" variable="w" concept="woman" />
        <mention id="written_nb23.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb23.3" variable="b" concept="board" />
        <mention id="written_nb23.6" variable="d" concept="director" />
        <mention id="written_nb23.7" variable="w" concept="we" />
        <implicitrole id="written_nb23.7" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb23.3" variable="a" concept="award-01" />
        <mention id="written_nb23.5" variable="m" concept="matter" />
        <mention id="written_nb23.7" variable="m" concept="mistake-02" />
        <mention id="written_nb23.11" variable="a" concept="affair-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb23.3" variable="c" concept="contract" />
        <mention id="written_nb23.4" variable="c" concept="contract" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb23.3" variable="p" concept="package-01" />
        <mention id="written_nb23.8" variable="p2" concept="package-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb23.3" variable="f" concept="firm" />
        <mention id="written_nb23.12" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb23.5" variable="p" concept="person" />
        <mention id="written_nb23.6" variable="w" concept="whistleblower" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb23.6" variable="t" concept="try-01" />
        <implicitrole id="written_nb23.6" parentvariable="r" parentconcept="regard-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb23.7" variable="p" concept="person" />
        <mention id="written_nb23.9" variable="p" concept="person" />
        <mention id="written_nb23.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb23.9" variable="j" concept="job" />
        <mention id="written_nb23.10" variable="p" concept="post" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
