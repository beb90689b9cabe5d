<document>
  <sentences docid="umr_0028">
    <amr id="umr_0028.DF-199-192821-670_2474.1" order="1" />
    <amr id="umr_0028.DF-199-192821-670_2474.2" order="2" />
    <amr id="umr_0028.DF-199-192821-670_2474.3" order="3" />
    <amr id="umr_0028.DF-199-192821-670_2474.4" order="4" />
    <amr id="umr_0028.DF-199-192821-670_2474.5" order="5" />
    <amr id="umr_0028.DF-199-192821-670_2474.6" order="6" />
    <amr id="umr_0028.DF-199-192821-670_2474.7" order="7" />
    <amr id="umr_0028.DF-199-192821-670_2474.8" order="8" />
    <amr id="umr_0028.DF-199-192821-670_2474.9" order="9" />
    <amr id="umr_0028.DF-199-192821-670_2474.10" order="10" />
    <amr id="umr_0028.DF-199-192821-670_2474.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0028.DF-199-192821-670_2474.1" variable="s1v" concept="verdict" />
        <mention id="umr_0028.DF-199-192821-670_2474.8" variable="s8c" concept="convict-01" />
        <mention id="umr_0028.DF-199-192821-670_2474.9" variable="s9i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="umr_0028.DF-199-192821-670_2474.2" parentvariable="s2g" parentconcept="guilty-01" argument="ARG1" />
        <mention id="umr_0028.DF-199-192821-670_2474.3" variable="s3h" concept="he" />
        <mention id="umr_0028.DF-199-192821-670_2474.4" variable="s4h" concept="he" />
        <mention id="umr_0028.DF-199-192821-670_2474.5" variable="s5h" concept="he" />
        <mention id="umr_0028.DF-199-192821-670_2474.6" variable="s6h" concept="he" />
        <mention id="umr_0028.DF-199-192821-670_2474.7" variable="s7m2" concept="man" />
        <implicitrole id="umr_0028.DF-199-192821-670_2474.8" parentvariable="s8c" parentconcept="convict-01" argument="ARG1" />
        <implicitrole id="umr_0028.DF-199-192821-670_2474.10" parentvariable="s10t" parentconcept="try-02" argument="ARG1" />
        <mention id="umr_0028.DF-199-192821-670_2474.11" variable="s11p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0028.DF-199-192821-670_2474.2" variable="s2m" concept="manslaughter" />
        <implicitrole id="umr_0028.DF-199-192821-670_2474.3" parentvariable="s3s" parentconcept="sentence-01" argument="ARG3" />
        <implicitrole id="umr_0028.DF-199-192821-670_2474.8" parentvariable="s8c" parentconcept="convict-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0028.DF-199-192821-670_2474.3" variable="s3p" concept="person" />
        <mention id="umr_0028.DF-199-192821-670_2474.4" variable="s4p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0028.DF-199-192821-670_2474.10" variable="s10p2" concept="person" />
        <mention id="umr_0028.DF-199-192821-670_2474.11" variable="s11h" concept="he" />
      </identchain>
    </identity>
  </relations>
</document>
