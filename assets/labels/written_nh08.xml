<document>
  <sentences docid="written_nh08">
    <amr id="written_nh08.1" order="1" />
    <amr id="written_nh08.2" order="2" />
    <amr id="written_nh08.3" order="3" />
    <amr id="written_nh08.4" order="4" />
    <amr id="written_nh08.5" order="5" />
    <amr id="written_nh08.6" order="6" />
    <amr id="written_nh08.7" order="7" />
    <amr id="written_nh08.8" order="8" />
    <amr id="written_nh08.9" order="9" />
    <amr id="written_nh08.10" order="10" />
    <amr id="written_nh08.11" order="11" />
    <amr id="written_nh08.12" order="12" />
    <amr id="written_nh08.13" order="13" />
    <amr id="written_nh08.14" order="14" />
    <amr id="written_nh08.15" order="15" />
    <amr id="written_nh08.16" order="16" />
    <amr id="written_nh08.17" order="17" />
    <amr id="written_nh08.18" order="18" />
    <amr id="written_nh08.19" order="19" />
    <amr id="written_nh08.20" order="20" />
    <amr id="written_nh08.21" order="21" />
    <amr id="written_nh08.22" order="22" />
    <amr id="written_nh08.23" order="23" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh08.1" variable="j" concept="jury" />
        <implicitrole id="written_nh08.2" parentvariable="f" parentconcept="find-02" argument="ARG0" />
        <mention id="written_nh08.14" variable="j" concept="juror" />
        <mention id="written_nh08.15" variable="p" concept="panel" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh08.1" variable="p" concept="person" />
        <mention id="written_nh08.2" variable="p" concept="person" />
        <mention id="written_nh08.3" variable="h" concept="he" />
        <mention id="written_nh08.4" variable="p" concept="person" />
        <mention id="written_nh08.5" variable="h" concept="he" />
        <implicitrole id="written_nh08.5" parentvariable="p2" parentconcept="prosecute-01" argument="ARG1" />
        <mention id="written_nh08.7" variable="h" concept="he" />
        <mention id="written_nh08.9" variable="p" concept="person" />
        <mention id="written_nh08.11" variable="h" concept="he" />
        <mention id="written_nh08.14" variable="p3" concept="person" />
        <implicitrole id="written_nh08.14" parentvariable="d" parentconcept="defend-01" argument="ARG1" />
        <mention id="written_nh08.17" variable="d" concept="defendant" />
        <mention id="written_nh08.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh08.1" variable="c" concept="convict-01" />
        <mention id="written_nh08.2" variable="f" concept="find-02" />
        <mention id="written_nh08.3" variable="v" concept="verdict" />
        <implicitrole id="written_nh08.16" parentvariable="a2" parentconcept="appeal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh08.1" variable="s" concept="steal-01" />
        <mention id="written_nh08.8" variable="s" concept="scheme" />
        <implicitrole id="written_nh08.13" parentvariable="q" parentconcept="quiet-04" argument="ARG2" />
        <mention id="written_nh08.14" variable="d3" concept="defraud-01" />
        <mention id="written_nh08.20" variable="s" concept="steal-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh08.1" variable="m" concept="monetary-quantity" />
        <mention id="written_nh08.7" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh08.1" variable="c3" concept="charity" />
        <mention id="written_nh08.4" variable="o" concept="organization" />
        <implicitrole id="written_nh08.8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nh08.12" variable="f" concept="foundation" />
        <mention id="written_nh08.20" variable="f" concept="foundation" />
        <mention id="written_nh08.21" variable="n" concept="nonprofit" />
        <implicitrole id="written_nh08.21" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
        <mention id="written_nh08.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh08.5" variable="p" concept="person" />
        <mention id="written_nh08.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh08.5" variable="f" concept="firm" />
        <mention id="written_nh08.5" variable="c" concept="company" />
        <mention id="written_nh08.6" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh08.5" variable="i" concept="invoices" />
        <mention id="written_nh08.8" variable="i" concept="invoice-01" />
        <mention id="written_nh08.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh08.7" variable="r" concept="racehorse" />
        <mention id="written_nh08.20" variable="h" concept="horse" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh08.7" variable="h2" concept="house" />
        <mention id="written_nh08.17" variable="p2" concept="property" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh08.8" variable="p" concept="person" />
        <mention id="written_nh08.9" variable="s" concept="she" />
        <mention id="written_nh08.10" variable="s" concept="she" />
        <mention id="written_nh08.22" variable="p" concept="person" />
        <mention id="written_nh08.23" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh08.10" variable="f" concept="file" />
        <implicitrole id="written_nh08.10" parentvariable="t" parentconcept="take-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh08.12" variable="p" concept="person" />
        <mention id="written_nh08.13" variable="a2" concept="accountant" />
        <mention id="written_nh08.14" variable="p2" concept="person" />
        <mention id="written_nh08.19" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh08.14" variable="p" concept="person" />
        <mention id="written_nh08.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh08.17" variable="p" concept="person" />
        <implicitrole id="written_nh08.17" parentvariable="n2" parentconcept="note-01" argument="ARG0" />
        <mention id="written_nh08.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh08.21" variable="c2" concept="camp" />
        <mention id="written_nh08.23" variable="c" concept="camp" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
