<document>
  <sentences docid="written_fs04">
    <amr id="written_fs04.1" order="1" />
    <amr id="written_fs04.2" order="2" />
    <amr id="written_fs04.3" order="3" />
    <amr id="written_fs04.4" order="4" />
    <amr id="written_fs04.5" order="5" />
    <amr id="written_fs04.6" order="6" />
    <amr id="written_fs04.7" order="7" />
    <amr id="written_fs04.8" order="8" />
    <amr id="written_fs04.9" order="9" />
    <amr id="written_fs04.10" order="10" />
    <amr id="written_fs04.11" order="11" />
    <amr id="written_fs04.12" order="12" />
    <amr id="written_fs04.13" order="13" />
    <amr id="written_fs04.14" order="14" />
    <amr id="written_fs04.15" order="15" />
    <amr id="written_fs04.16" order="16" />
    <amr id="written_fs04.17" order="17" />
    <amr id="written_fs04.18" order="18" />
    <amr id="written_fs04.19" order="19" />
    <amr id="written_fs04.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs04.1" variable="i" concept="i" />
        <mention id="written_fs04.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs04.1" variable="o" concept="object-01" />
        <mention id="written_fs04.5" variable="o" concept="object-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs04.2" variable="b" concept="bill" />
        <implicitrole id="written_fs04.2" parentvariable="s5" parentconcept="support-01" argument="ARG1" />
        <mention id="written_fs04.3" variable="i" concept="it" />
        <mention id="written_fs04.4" variable="i" concept="it" />
        <mention id="written_fs04.5" variable="i" concept="it" />
        <mention id="written_fs04.8" variable="b" concept="bill" />
        <mention id="written_fs04.9" variable="o" concept="one" />
        <mention id="written_fs04.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs04.2" variable="g" concept="government-organization" />
        <implicitrole id="written_fs04.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs04.2" variable="c" concept="check" />
        <mention id="written_fs04.12" variable="c" concept="check" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs04.4" variable="k" concept="kill-01" />
        <implicitrole id="written_fs04.4" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs04.5" variable="r" concept="register-02" />
        <mention id="written_fs04.7" variable="r" concept="register-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs04.7" variable="w" concept="we" />
        <mention id="written_fs04.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs04.8" variable="y" concept="you" />
        <mention id="written_fs04.14" variable="y" concept="you" />
        <mention id="written_fs04.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs04.12" variable="p" concept="person" />
        <mention id="written_fs04.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs04.13" variable="y" concept="you" />
        <implicitrole id="written_fs04.13" parentvariable="e2" parentconcept="enforce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs04.16" variable="i" concept="i" />
        <mention id="written_fs04.17" variable="i" concept="i" />
        <mention id="written_fs04.18" variable="i" concept="i" />
        <mention id="written_fs04.19" variable="y" concept="you" />
        <mention id="written_fs04.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs04.16" variable="s2" concept="stranger" />
        <mention id="written_fs04.17" variable="h" concept="he" />
        <mention id="written_fs04.18" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fs04.16" variable="p2" concept="pistol" />
        <implicitrole id="written_fs04.19" parentvariable="t" parentconcept="transfer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fs04.19" variable="p" concept="possible-01" />
        <mention id="written_fs04.20" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
